"""A file or pasted text to Data. `read_data` is `Source(raw).table(sheet).read(column)`."""
