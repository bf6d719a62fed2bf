import pytest

from vade import readers


@pytest.fixture
def read(tmp_path):
    """Reads text, bytes or a file that `content(path)` saves, stored as the library stores it."""

    def documents(name, content):
        path = tmp_path / "stored"
        if callable(content):
            content(path)
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return list(readers.read(path, name))

    return documents


@pytest.fixture
def blocks(read):
    """A one-document file's blocks by their text."""

    def by_text(name, content):
        (document,) = read(name, content)
        return {block.text: block for block in document.blocks}

    return by_text
