"""From a model to an ONNX graph that is shown to give the same outputs."""
