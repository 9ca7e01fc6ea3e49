"""A depthwise convolution that trains fast on a CPU.

oneDNN has no fast bf16 kernel for the input gradient at stride 2, nor for the weight gradient of
a 5x5 kernel. Going round those two more than doubles the rate at which a MobileNet trains.
"""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.grad import conv2d_weight


class DepthwiseConv(nn.Conv2d):
    """For odd square kernels, padded to keep the size, without a bias."""

    def forward(self, x: Tensor) -> Tensor:
        if x.dtype == torch.bfloat16 and x.is_cpu and x.requires_grad:
            return _Depthwise.apply(x, self.weight.to(x.dtype), self.stride[0])
        return super().forward(x)


def _convolve(x: Tensor, weight: Tensor, stride: int) -> Tensor:
    return functional.conv2d(x, weight, None, stride, weight.shape[2] // 2, groups=len(weight))


class _Depthwise(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, stride: int) -> Tensor:
        ctx.save_for_backward(x, weight)
        ctx.stride = stride
        return _convolve(x, weight, stride)

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor, Tensor, None]:
        x, weight = ctx.saved_tensors
        stride, kernel = ctx.stride, weight.shape[2]
        spread = grad = grad.contiguous(memory_format=torch.channels_last)
        if stride > 1:
            spread = torch.zeros_like(x)
            spread[:, :, ::stride, ::stride] = grad
        if kernel > 3:
            x, grad = x.float(), grad.float()
        weight_grad = conv2d_weight(x, weight.shape, grad, stride, kernel // 2, groups=len(weight))
        return _convolve(spread, weight.flip(2, 3), 1), weight_grad.to(weight.dtype), None
