"""The usual pipeline, in LlamaIndex. Runs in the peer's environment, and prints JSON.

Page text is cut every 1,000 characters and embedded with all-MiniLM-L6-v2, and the top four chunks
go into LlamaIndex's own prompt, inside the GGUF's chat template.
"""

import argparse
import json
import os
import re
import sys
import time
from pathlib import Path
from typing import Any

os.environ.update(HF_HUB_OFFLINE="1", HF_HUB_DISABLE_TELEMETRY="1")

from llama_cpp import Llama
from llama_cpp.llama_chat_format import Jinja2ChatFormatter
from llama_index.core import Document, Settings, VectorStoreIndex, get_response_synthesizer
from llama_index.core.node_parser import SentenceSplitter
from llama_index.embeddings.huggingface import HuggingFaceEmbedding
from llama_index.llms.llama_cpp import LlamaCPP
from llama_index.readers.file import PDFReader

CHUNK_CHARACTERS = 1000
OVERLAP_CHARACTERS = 20
TOP_CHUNKS = 4


def build_index(files: list[Path]) -> VectorStoreIndex:
    hidden = ["file", "page"]
    pages = [
        Document(
            text=page.text,
            metadata={"file": file.name, "page": number},
            excluded_embed_metadata_keys=hidden,
            excluded_llm_metadata_keys=hidden,
        )
        for file in files
        for number, page in enumerate(PDFReader().load_data(file), 1)
        if page.text.strip()
    ]
    # With `list` as its tokenizer, the splitter counts characters.
    splitter = SentenceSplitter(
        chunk_size=CHUNK_CHARACTERS, chunk_overlap=OVERLAP_CHARACTERS, tokenizer=list
    )
    return VectorStoreIndex.from_documents(pages, transformations=[splitter])


def load_writer(gguf: Path, threads: int) -> LlamaCPP:
    vocabulary = Llama(str(gguf), vocab_only=True, verbose=False)
    end = vocabulary.detokenize([vocabulary.token_eos()], special=True).decode()
    template = Jinja2ChatFormatter(vocabulary.metadata["tokenizer.chat_template"], end, "")
    return LlamaCPP(
        model_path=str(gguf),
        temperature=0,
        verbose=False,
        # Its default would write on half the cores, and Vade uses them all.
        model_kwargs={"n_threads": threads, "n_threads_batch": threads},
        completion_to_prompt=lambda text: (
            template(messages=[{"role": "user", "content": text}]).prompt
        ),
    )


def answer(index: VectorStoreIndex, writer: LlamaCPP | None, question: str) -> dict[str, Any]:
    started = time.perf_counter()
    chunks = index.as_retriever(similarity_top_k=TOP_CHUNKS).retrieve(question)
    seconds = {"quotes": time.perf_counter() - started}
    written = ""
    if writer is not None:
        reply = get_response_synthesizer(llm=writer, streaming=True).synthesize(question, chunks)
        for piece in reply.response_gen:
            written += piece
            seconds.setdefault("first_token", time.perf_counter() - started)
            if re.search(r"[^\d\s][.!?]\s", written):
                seconds.setdefault("first_sentence", time.perf_counter() - started)
        seconds.setdefault("first_sentence", time.perf_counter() - started)
    seconds["total"] = time.perf_counter() - started
    quotes = [
        {"text": chunk.text, "context": "", "highlights": [], **chunk.metadata} for chunk in chunks
    ]
    return {"quotes": quotes, "written": written, "seconds": seconds}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", type=Path, help='JSON Lines of {"question"}')
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--gguf", type=Path)
    parser.add_argument("--threads", type=int, required=True)
    arguments = parser.parse_args()
    Settings.embed_model = HuggingFaceEmbedding(str(Path(sys.prefix, "models", "embedder")))
    started = time.perf_counter()
    index = build_index(arguments.files)
    print(json.dumps({"index_seconds": time.perf_counter() - started}), flush=True)
    writer = load_writer(arguments.gguf, arguments.threads) if arguments.gguf else None
    for line in arguments.questions.read_text("utf-8").splitlines():
        print(json.dumps(answer(index, writer, json.loads(line)["question"])), flush=True)


if __name__ == "__main__":
    main()
