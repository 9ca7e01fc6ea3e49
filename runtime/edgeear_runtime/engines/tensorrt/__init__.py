"""TensorRT on NVIDIA GPUs: finding it, building engines on the device, and running them."""
