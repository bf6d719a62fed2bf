def test_a_condition_gets_its_own_sections_in_their_order(vade):
    [part] = (page := vade.topics.page("pneumonia")).parts
    assert [one.section.path[-1] for one in part.extracts] == ["Symptoms", "Treatment"]
    assert "4 to < 10 | 250 | twice daily" in part.leading[0].section.text
    assert [one.name for one in page.related] == ["amoxicillin"]


def test_a_namesakes_chapter_is_not_its_own(vade):
    [part] = vade.topics.page("high blood pressure").parts
    assert [one.section.path for one in part.extracts] == [("Hypertension", "Treatment")]


def test_without_a_chapter_it_gets_the_lines_that_treat_it_and_no_advice_against(vade):
    [part] = vade.topics.page("marsh fever").parts
    assert part.extracts[0].keys[0].text == "Zentora is indicated for marsh fever."
    malaria = vade.topics.page("malaria")
    assert malaria.mentioned and not malaria.parts
    assert [(r.relation, r.name) for r in malaria.related] == [("advice_against", "ciprofloxacin")]
