"""A tiny model in the place of the multilingual one, which is 488 MB."""

import hashlib
from dataclasses import replace
from types import SimpleNamespace

import pytest

from vade.inference import catalogue
from vade.inference.catalogue import Listing, PinnedFile, Release

TEXTS = {
    "fr": "Chez l'enfant, le traitement du paludisme simple dure trois jours. Il faut donner les "
    "comprimés avec un repas, et revenir au centre de santé si la fièvre ne baisse pas.",
    "es": "En los niños, el tratamiento de la malaria no complicada dura tres días. Hay que dar "
    "los comprimidos con la comida y volver al centro de salud si la fiebre no baja.",
    "pt": "Nas crianças, o tratamento da malária não complicada dura três dias. É preciso dar os "
    "comprimidos com uma refeição e voltar ao centro de saúde se a febre não baixar.",
    "sw": "Kwa watoto, matibabu ya malaria isiyo kali huchukua siku tatu. Mpe mtoto vidonge pamoja "
    "na chakula, na urudi kwenye kituo cha afya ikiwa homa haishuki baada ya siku mbili.",
}


def guideline(folder, language):
    (file := folder / f"{language}.md").write_text(f"# Malaria\n\n{TEXTS[language]}\n", "utf-8")
    return file


@pytest.fixture
def further(make_bert, monkeypatch):
    """Lists it in the catalogue. Gives its folder, and its files by their paths on a hub."""
    folder, _ = make_bert("further", scorer=True)
    files = {path.name: path.read_bytes() for path in folder.iterdir()}
    pins = tuple(PinnedFile(n, len(d), hashlib.sha256(d).hexdigest()) for n, d in files.items())
    listing = Listing("multilingual", "Further", "MIT", (Release("us/further", "1" * 40, pins),))
    listed = replace(catalogue.load(), extras={"multilingual": listing})
    monkeypatch.setattr(catalogue, "load", lambda: listed)
    served = {f"/us/further/resolve/{'1' * 40}/{name}": data for name, data in files.items()}
    return SimpleNamespace(folder=folder, served=served)
