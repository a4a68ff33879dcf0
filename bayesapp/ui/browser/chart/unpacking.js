// Reads what ui/packing.py writes.

/** @param {Uint8Array} bytes */
function unpack(bytes) {
  const start = 4 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  const [[planes, runs], content] = JSON.parse(new TextDecoder().decode(bytes.subarray(4, start)));
  const count = runs.reduce((sum, [size]) => sum + size, 0);
  const smooth = summed(bytes.subarray(start), planes, count, runs);
  const exact = start + planes * count;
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
function summed(bytes, planes, count, runs) {
  let [at, slope, whole] = [0, 0, 0];
  return runs.map(([size, unit, first]) =>
    Float64Array.from({ length: size }, () => {
      let unsigned = 0;
      for (let plane = planes - 1; plane > 0; plane--) unsigned = 256 * unsigned + bytes[plane * count + at];
      slope += unsigned % 2 ? -(unsigned + 1) / 2 : unsigned / 2;
      whole += slope;
      return [(first + whole + 0.5) * unit, NaN, Infinity][bytes[at++]];
    }),
  );
}
