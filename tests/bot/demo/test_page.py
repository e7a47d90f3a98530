"""The page's own words are found by their English wording, which a new simcord may change."""

import re
from importlib.resources import files

import pytest

from bot.demo.page import adapt, phrases
from bot.i18n.localizer import Localizer
from tests.support.catalogue import TRANSLATIONS, wording


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_every_phrase_finds_its_place_in_simcords_files_and_cannot_end_a_string(language):
    tr, folder = Localizer(language), files("simcord.preview") / "static"
    served = {f"/{f.name}": f for f in folder.iterdir() if f.name.endswith(".js")}
    served["/"] = folder / "index.html"
    page = "".join(adapt(path, file.read_bytes(), tr).decode() for path, file in served.items())
    for key in phrases():
        assert all(part in page for part in tr(key, value="|").split("|")), key
        assert not re.search(r'["`<\\]', wording(language, key)), key
