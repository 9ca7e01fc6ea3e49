"""A small Q/DQ graph, into which tests plant faults."""

import numpy as np
from onnx import TensorProto, helper, numpy_helper

SHAPE = (1, 8, 8, 8)


def qdq_graph(scale=np.float32(0.1), zero=np.int8(0), weight_axis=0, last="Relu", opset=19):  # noqa: B008
    values = {
        "scale": scale,
        "zero": zero,
        "w": np.random.default_rng(0).normal(size=(8, 8, 1, 1)).astype(np.float32),
        "w_scale": np.full(8, 0.02, np.float32),
        "w_zero": np.zeros(8, np.int8),
    }
    nodes = [
        helper.make_node("QuantizeLinear", ["x", "scale", "zero"], ["xq"], "quantise"),
        helper.make_node("DequantizeLinear", ["xq", "scale", "zero"], ["xd"], "restore"),
        helper.make_node(
            "QuantizeLinear", ["w", "w_scale", "w_zero"], ["wq"], "wq", axis=weight_axis
        ),
        helper.make_node(
            "DequantizeLinear", ["wq", "w_scale", "w_zero"], ["wd"], "wd", axis=weight_axis
        ),
        helper.make_node("Conv", ["xd", "wd"], ["c"], "conv"),
        helper.make_node(last, ["c"], ["y"], "last"),
    ]
    graph = helper.make_graph(
        nodes,
        "test",
        [helper.make_tensor_value_info("x", TensorProto.FLOAT, ["batch", *SHAPE[1:]])],
        [
            helper.make_tensor_value_info(
                "y", TensorProto.FLOAT if last == "Relu" else TensorProto.INT64, None
            )
        ],
        [numpy_helper.from_array(np.asarray(value), name) for name, value in values.items()],
    )
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", opset)], ir_version=9)
