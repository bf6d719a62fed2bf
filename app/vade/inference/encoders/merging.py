"""Adding a delta to an encoder's weights, in its converted graph or in its checkpoint."""

import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import onnx
from numpy.typing import NDArray
from onnx import numpy_helper
from safetensors.numpy import save_file

from vade.inference.checkpoint import Checkpoint
from vade.inference.encoders.bert_graph import Floats, plain_name, quantized

Change = tuple[str, Floats, Floats]
"""A linear layer's name, and what to add to its weight and to its bias."""

# A graph does not name its layers. They stand in this order in any that a delta's base can name,
# as the digest holds `bert_graph.VERSION`.
_ORDER = (
    *(f"attention.self.{part}" for part in ("key", "value", "query")),
    *(f"{part}.dense" for part in ("attention.output", "intermediate", "output")),
)


def merged(graph: Path, changes: Iterable[Change]) -> bytes:
    """It has the same operators as before, so it runs as fast."""
    model = onnx.load(graph)
    layers = _Layers(model.graph)
    for change in changes:
        layers.add(*change)
    serialized: bytes = model.SerializeToString()
    return serialized


def merge_checkpoint(source: Path, changes: Iterable[Change], target: Path) -> None:
    checkpoint = Checkpoint(source)
    weights = {name: checkpoint.tensor(name) for name in checkpoint.shapes}
    names = {plain_name(name): name for name in weights}
    for layer, weight, bias in changes:
        for name, added in (names[f"{layer}.weight"], weight), (names[f"{layer}.bias"], bias):
            weights[name] = weights[name] + added
    shutil.copytree(source, target, ignore=shutil.ignore_patterns("*.safetensors", "*.bin", ".*"))
    save_file(weights, target / "model.safetensors", {"format": "pt"})


class _Layers:
    def __init__(self, graph: onnx.GraphProto) -> None:
        self._constants = {tensor.name: tensor for tensor in graph.initializer}
        self._makers = {node.output[0]: node for node in graph.node}
        self._takers = {node.input[0]: node for node in graph.node}
        products = (node for node in graph.node if node.op_type == "DynamicQuantizeMatMul")
        self._nodes = {
            f"encoder.layer.{at // len(_ORDER)}.{_ORDER[at % len(_ORDER)]}": node
            for at, node in enumerate(products)
        }
        exact = (node for node in graph.node if node.op_type == "Gemm")
        self._nodes |= zip(["pooler.dense"], exact, strict=False)

    def add(self, layer: str, weight: Floats, bias: Floats) -> None:
        node = self._nodes[layer]
        if node.op_type == "Gemm":
            self._write(node.input[1], self._read(node.input[1]) + weight)
        else:
            rounded, scale = node.input[1:3]
            restored = (self._read(rounded) * self._read(scale)).T
            steps, step = quantized(restored + weight * self._spread(node))
            self._write(rounded, steps)
            self._write(scale, step)
            if not node.input[3:]:  # Scaled by token, and only then given its bias.
                node = self._takers[self._takers[node.output[0]].output[0]]
        self._write(node.input[-1], self._read(node.input[-1]) + bias)

    def _spread(self, product: onnx.NodeProto) -> Floats | float:
        """By how much its input's channels were turned down, which its weights make up for."""
        source = self._makers[product.input[0]]
        if source.op_type == "Slice":
            source = self._makers[source.input[0]]
        evened = source.op_type == "Mul" and source.input[1] in self._constants
        return 1 / self._read(source.input[1]) if evened else 1.0

    def _read(self, name: str) -> NDArray[Any]:
        return numpy_helper.to_array(self._constants[name])

    def _write(self, name: str, array: NDArray[Any]) -> None:
        self._constants[name].CopyFrom(numpy_helper.from_array(array, name))
