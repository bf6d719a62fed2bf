"""sentence-transformers, as the reference for Vade's encoders. Runs in the peer's environment.

reference.py fetch ROLE REPOSITORY REVISION     saves a model in the environment
reference.py serve [EMBEDDER RERANKER]          answers one JSON request a line
"""

import json
import os
import sys
import time
from pathlib import Path

os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
if sys.argv[1] != "fetch":
    os.environ["HF_HUB_OFFLINE"] = "1"

import torch
from sentence_transformers import CrossEncoder, SentenceTransformer

MODELS = Path(sys.prefix) / "models"


def fetch(role: str, repository: str, revision: str) -> None:
    kind = CrossEncoder if role == "reranker" else SentenceTransformer
    kind(repository, revision=revision, device="cpu").save(str(MODELS / role))


def serve(
    embedder_folder: str = str(MODELS / "embedder"), reranker_folder: str = str(MODELS / "reranker")
) -> None:
    embedder = SentenceTransformer(embedder_folder, device="cpu")
    reranker = CrossEncoder(reranker_folder, device="cpu", activation_fn=torch.nn.Identity())
    for line in sys.stdin:
        request = json.loads(line)
        texts, size = request["texts"], request["batch_size"]
        started = time.perf_counter()
        if "question" in request:
            pairs = [(request["question"], text) for text in texts]
            values = reranker.predict(pairs, batch_size=size)
        else:
            values = embedder.encode(texts, batch_size=size, normalize_embeddings=True)
        seconds = time.perf_counter() - started
        print(json.dumps({"seconds": seconds, "values": values.tolist()}), flush=True)


if __name__ == "__main__":
    (fetch if sys.argv[1] == "fetch" else serve)(*sys.argv[2:])
