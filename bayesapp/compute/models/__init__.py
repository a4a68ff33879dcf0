"""How observations vary about θ. One file a model."""
