"""What is taught: scenarios, examples, data sets, lessons and practice problems."""
