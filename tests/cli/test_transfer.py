import io
import sys
from pathlib import Path

import pytest


@pytest.fixture
def note(tmp_path):
    (tmp_path / "burns.md").write_text("# Burns\n\nCool a burn for 20 minutes.\n")
    return "burns.md"


def test_a_pack_and_its_update_are_exported_listed_checked_and_added(vade, note, monkeypatch):
    vade("add", note, "--collection", "Ward")
    assert "Choose from: Ward" in vade("pack", "export", "p", "--collection", "ward").err
    assert "No pack of the whole library" in vade("pack", "export", "p", "--since", "last").err
    assert "not installed" in vade("pack", "export", "p", "--models").err
    [full] = vade("pack", "export", "p", "--collection", "Ward", "--json").values
    assert (full["files"], full["documents"]) == (["p"], 1)
    [[listed]] = vade("pack", "list", "--json").values
    Path("fits.md").write_text("# Fits\n\nTime the fit.\n")
    vade("add", "fits.md", "--collection", "Ward")
    assert "Packed 1 document" in vade("pack", "export", "u", "--since", listed["id"]).out
    assert "It updates the pack of" in vade("pack", "check", "u").out

    monkeypatch.setenv("VADE_LIBRARY", "laptop")
    early = vade("add", "u", "--json")
    assert early.status == 1 and "Import that first" in early.values[0]["failed"][0]["reason"]
    assert vade("add", "p", "u", "--json").values == [{"added": 2, "unchanged": 0, "failed": []}]
    assert "Added 0 documents; 1 already" in vade("pack", "import", "u").out


@pytest.mark.parametrize("reply", ["y", "n"])
def test_a_terminal_is_asked_about_the_models(vade, note, with_models, monkeypatch, reply):
    vade("add", note)
    vade("pack", "export", "p", "--models", "--part-size", "30")
    monkeypatch.setenv("VADE_LIBRARY", "laptop")
    monkeypatch.setenv("VADE_MODELS", "empty")
    monkeypatch.setattr(sys, "stdin", terminal := io.StringIO(reply))
    terminal.isatty = lambda: True
    imported = vade("pack", "import", "p")
    assert ("--models" in imported.err) == (reply == "n")
    asked = vade("ask", "How long should a burn be cooled?")
    assert ("20 minutes" in asked.out) == (reply == "y")


def test_a_restore_says_where_the_library_went_and_can_be_undone(vade, note):
    vade("add", note)
    assert "Backed up 1 document" in vade("backup", "b").out
    vade("remove", 1)
    [restored] = vade("restore", "b", "--json").values
    assert "Burns" in vade("list").out
    assert "until the bin is emptied" in vade("restore", restored["replaced"]).out
    assert "Burns" not in vade("list").out
    refused = vade("restore", note)
    assert refused.status == 1 and "not a Vade backup" in refused.err
