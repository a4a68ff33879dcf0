"""A prior, a model, their values and some words, with the links, examples and ranges that follow."""
