"""A BERT checkpoint as an int8 graph of ONNX Runtime's fused operators.

The graph takes one unpadded text, so it has no attention mask.
"""

from collections.abc import Mapping
from typing import Any, Literal

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from vade.inference.checkpoint import Checkpoint

Head = Literal["mean", "cls", "max", "score"]
Floats = NDArray[np.float32]

VERSION = 2
"""Raise it when the graph's numbers change: it is part of an embedder's name, and of the digest
that a delta names as its base."""

_FAMILIES = ("bert", "roberta", "xlm-roberta")
_FUSED = "com.microsoft"
# Seven bits: without VNNI the CPU adds pairs of uint8 × int8 in 16 bits, and eight overflow.
_LARGEST_WEIGHT = 63


def check_family(checkpoint: Checkpoint) -> None:
    config = checkpoint.config
    if (family := config.get("model_type")) not in _FAMILIES:
        raise checkpoint.refusal(
            f"its architecture is {family!r}, and Vade runs {', '.join(_FAMILIES)}. "
            "MiniLM, bge, e5, PubMedBERT and MedCPT are such models"
        )
    for key, usual in ("hidden_act", "gelu"), ("position_embedding_type", "absolute"):
        if config.get(key, usual) != usual:
            raise checkpoint.refusal(f"its {key} is {config[key]!r}, and Vade runs only {usual!r}")


def first_position(checkpoint: Checkpoint) -> int:
    """RoBERTa numbers positions from after its padding token."""
    config = checkpoint.config
    return 0 if config["model_type"] == "bert" else int(config.get("pad_token_id", 1)) + 1


def scoring_layers(config: Mapping[str, Any]) -> tuple[str, str]:
    if config["model_type"] == "bert":
        return "pooler.dense", "classifier"
    return "classifier.dense", "classifier.out_proj"


def build(checkpoint: Checkpoint, head: Head) -> onnx.ModelProto:
    graph = _Graph(checkpoint)
    layers = checkpoint.config["num_hidden_layers"]
    hidden, previous = graph.embeddings(), "embeddings"
    for layer in range(layers):
        first_only = layer == layers - 1 and head in ("cls", "score")
        name = f"encoder.layer.{layer}"
        hidden, previous = graph.layer(hidden, previous, name, first_only), f"{name}.output"
    if head == "score":
        return graph.model(graph.score(hidden))
    pool = "ReduceMax" if head == "max" else "ReduceMean"
    return graph.model(graph.node(pool, hidden, axes=[1], keepdims=0))


class _Graph:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint = checkpoint
        self._epsilon = checkpoint.config.get("layer_norm_eps", 1e-12)
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._names = {plain_name(name): name for name in checkpoint.shapes}

    def embeddings(self) -> str:
        # The word table is half of a small model. In float16 it takes half the memory.
        halved = self._weight("embeddings.word_embeddings.weight").astype(np.float16)
        words = self.node("Cast", self.node("Gather", halved, "ids"), to=TensorProto.FLOAT)
        table = self._weight("embeddings.position_embeddings.weight")
        length = self.node("Shape", "ids", start=1)
        places = self.node(
            "Slice", table[first_position(self._checkpoint) :], np.array([0]), length
        )
        types = self.node(
            "Gather", self._weight("embeddings.token_type_embeddings.weight"), "types"
        )
        return self._normalized(self.node("Add", words, places), types, "embeddings")

    def layer(self, hidden: str, previous: str, name: str, first_only: bool) -> str:
        """With `first_only`, only the first token is worked out: nothing reads the others."""
        evened, spread = self._evened(hidden, previous)
        keys = self._linear(evened, f"{name}.attention.self.key", spread)
        values = self._linear(evened, f"{name}.attention.self.value", spread)
        if first_only:
            first = np.array([0]), np.array([1]), np.array([1])
            hidden, evened = self.node("Slice", hidden, *first), self.node("Slice", evened, *first)
        queries = self._linear(evened, f"{name}.attention.self.query", spread)
        heads = self._checkpoint.config["num_attention_heads"]
        mixed = self.node(
            "MultiHeadAttention", queries, keys, values, domain=_FUSED, num_heads=heads
        )
        mixed = self._linear(mixed, f"{name}.attention.output.dense")
        hidden = self._normalized(mixed, hidden, f"{name}.attention.output")
        evened, spread = self._evened(hidden, f"{name}.attention.output")
        wide = self._linear(evened, f"{name}.intermediate.dense", spread)
        narrow = self._linear_by_token(
            self.node("Gelu", wide, domain=_FUSED), f"{name}.output.dense"
        )
        return self._normalized(narrow, hidden, f"{name}.output")

    def score(self, first: str) -> str:
        pooler, classifier = scoring_layers(self._checkpoint.config)
        if f"{classifier}.weight" not in self._names:
            raise self._checkpoint.refusal(
                "it is not a cross-encoder, as it has no scoring layer. Use it as an embedder"
            )
        if (labels := len(self._weight(f"{classifier}.weight"))) != 1:
            raise self._checkpoint.refusal(f"it gives {labels} scores, and a reranker gives one")
        pooled = self.node("Tanh", self._exact_linear(self.node("Flatten", first), pooler))
        return self._exact_linear(pooled, classifier)

    def model(self, output: str) -> onnx.ModelProto:
        inputs = [
            helper.make_tensor_value_info(name, TensorProto.INT64, [1, "tokens"])
            for name in ("ids", "types")
        ]
        outputs = [helper.make_tensor_value_info(output, TensorProto.FLOAT, [1, None])]
        return helper.make_model(
            helper.make_graph(self._nodes, "encoder", inputs, outputs, self._constants),
            opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)],
            ir_version=8,
        )

    def node(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [item if isinstance(item, str) else self._constant(item) for item in inputs]
        output = f"{operator}{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def _constant(self, array: NDArray[Any]) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.ascontiguousarray(array), name))
        return name

    def _weight(self, name: str) -> Floats:
        if name not in self._names:
            raise self._checkpoint.refusal(f"its weights lack {name}")
        return self._checkpoint.tensor(self._names[name]).astype(np.float32)

    def _pair(self, name: str) -> tuple[Floats, Floats]:
        return self._weight(f"{name}.weight"), self._weight(f"{name}.bias")

    def _evened(self, hidden: str, norm: str) -> tuple[str, Floats]:
        """A layer norm's output with its loudest channels turned down, and by how much.

        All of an input shares one 8-bit scale, which those few channels would use up.
        """
        gain, offset = self._pair(f"{norm}.LayerNorm")
        loudness = np.abs(gain) + np.abs(offset) / 3
        spread = (np.maximum(loudness / np.median(loudness), 1) ** 0.75).astype(np.float32)
        return self.node("Mul", hidden, 1 / spread), spread

    def _linear(self, source: str, name: str, spread: Floats | float = 1.0) -> str:
        weight, bias = self._pair(name)
        rounded, scale = quantized(weight * spread)
        return self.node("DynamicQuantizeMatMul", source, rounded, scale, "", bias, domain=_FUSED)

    def _linear_by_token(self, source: str, name: str) -> str:
        """With a scale for each token: after GELU, [CLS] and [SEP] are far louder than words."""
        weight, bias = self._pair(name)
        peaks = self.node("Max", self.node("ReduceMax", source, axes=[2]), np.ones(1, np.float32))
        level = self.node("Mul", source, self.node("Reciprocal", peaks))
        product = self.node("DynamicQuantizeMatMul", level, *quantized(weight), domain=_FUSED)
        return self.node("Add", self.node("Mul", product, peaks), bias)

    def _exact_linear(self, source: str, name: str) -> str:
        return self.node("Gemm", source, *self._pair(name), transB=1)

    def _normalized(self, source: str, skip: str, name: str) -> str:
        return self.node(
            "SkipLayerNormalization",
            source,
            skip,
            *self._pair(f"{name}.LayerNorm"),
            domain=_FUSED,
            epsilon=self._epsilon,
        )


def quantized(weight: NDArray[Any]) -> tuple[NDArray[np.int8], Floats]:
    """The transposed weights in int8, and the scale of each output."""
    scale = (np.maximum(np.abs(weight).max(axis=1), 1e-12) / _LARGEST_WEIGHT).astype(np.float32)
    return np.rint(weight.T / scale).astype(np.int8), scale


def plain_name(name: str) -> str:
    """A weight's name without its wrapper's prefix or the spelling of early checkpoints."""
    name = name.removeprefix("bert.").removeprefix("roberta.")
    return name.replace("Norm.gamma", "Norm.weight").replace("Norm.beta", "Norm.bias")
