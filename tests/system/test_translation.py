"""Figures in a translated window."""

import pytest

from vade import translation


@pytest.mark.parametrize(
    ("mark", "english", "shown"),
    [
        (",", "1,341.25", "1\u202f341,25"),
        (".", "1,341.25", "1\u202f341.25"),
        (",", "670.625", "670,6250"),
        (".", "14.586", "14.5860"),
        (",", "0.125", "0,125"),
    ],
)
def test_no_figure_can_be_read_as_a_thousand_times_itself(monkeypatch, mark, english, shown):
    monkeypatch.setattr(translation, "_translator", translation.Translator(print, list, mark))
    assert translation.in_figures(english) == shown
