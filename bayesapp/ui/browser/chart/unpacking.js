// Reads what ui/packing.py writes.

const LARGE = 253;

/** @param {Uint8Array} bytes */
function unpack(bytes) {
  const start = 4 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  const [[rows, larges, runs], content] = JSON.parse(new TextDecoder().decode(bytes.subarray(4, start)));
  const large = start + runs.reduce((sum, [size]) => sum + size, 0);
  const exact = large + rows * larges;
  const smooth = summed(bytes.subarray(start, large), bytes.subarray(large, exact), larges, runs);
  const filled = (item) => {
    if (!item || typeof item !== "object") return item;
    if (item["~"]) return smooth[item["~"][0]];
    if (item.$) {
      const [at, size, bits] = item.$;
      const { buffer } = new Uint8Array(bytes.subarray(exact + at, exact + at + (size * bits) / 8));
      return bits === 32 ? new Float32Array(buffer) : new Float64Array(buffer);
    }
    for (const key of Object.keys(item)) item[key] = filled(item[key]);
    return item;
  };
  return filled(content);
}

// Second differences back into numbers, each in the middle of its unit.
function summed(small, large, larges, runs) {
  let [at, nextLarge, slope, whole] = [0, 0, 0, 0];
  return runs.map(([size, unit, first]) =>
    Float64Array.from({ length: size }, () => {
      const byte = small[at++];
      let unsigned = byte < LARGE ? byte : 0;
      if (byte >= LARGE) for (let i = large.length - larges + nextLarge++; i >= 0; i -= larges) unsigned = 256 * unsigned + large[i];
      slope += unsigned % 2 ? -(unsigned + 1) / 2 : unsigned / 2;
      whole += slope;
      return byte <= LARGE ? (first + whole + 0.5) * unit : [NaN, Infinity][byte - LARGE - 1];
    }),
  );
}
