import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vade.check.verdict import LONGEST_CLAIM, LONGEST_EVIDENCE, Finding, check
from vade.clinical.vocabulary import Vocabulary

VOCABULARY = Vocabulary()
ROW = (
    "Cefalexin: Body weight (kg) | Dose (mg) given twice daily: 15 to < 25 | 150; 25 to < 35 | 250"
)
TWO = "Reed rash: Give cefalexin 500 mg 8 hourly for 5 days. Give doxycycline 100 mg BD for 7 days."
GROUPS = "Zinc, oral, Adults Not required Children > 2 years; 15 mg/day < 2 years; 5 mg/day"
PHASES = "Phenytoin: The loading dose is 18 mg/kg IV. The maintenance dose is 5 mg/kg daily."
LIMIT = "Paracetamol: The dose should not exceed 4 g per day."
DIVIDED = "Cefalexin: Give 50 mg/kg/day in divided doses every 12 hours."
PAIR = "Trimethoprim + sulfamethoxazole: Give 80 + 400 mg twice daily."
BAN = "Ibuprofen should not be given in dengue. Paracetamol is preferred."
VOMIT = "If he vomits within 30 minutes, repeat the zinc."
HARMLESS = "Pregnancy is not a contraindication to zinc."
BOOSTER = "Zinc protects and a booster is not needed."
AGES = (
    "Pediatric use: Zinc is safe and effective in pediatric patients 10 to 16 years old. "
    "Safety has not been established in pediatric patients less than 10 years old."
)
SCORE = "PHQ-9: Score 5-9: mild. Score 10-14: moderate."
TRIAL = "Rash was less common in the heparin and placebo groups (4% v 9%)."


def supported(claim, evidence):
    return check(claim, evidence, VOCABULARY).supported


@pytest.mark.parametrize(
    ("claim", "evidence"),
    [
        ("A 17 kg child takes 0.15 g of cefalexin every 12 hours.", ROW),
        ("For 25 to < 35 kg, the cefalexin dose is 250 mg twice a day.", ROW),
        ("Cefalexin is taken three times a day for five days.", TWO),
        ("Take 100 mg of doxycycline 12-hourly for a week.", TWO),
        ("A 9-month-old takes 5 mg of zinc by mouth each day.", GROUPS),
        ("Start phenytoin with 18 mg per kg into a vein.", PHASES),
        ("Give no more than 4,000 mg of paracetamol a day.", LIMIT),
        ("Give cefalexin 50 mg/kg daily, split into two doses.", DIVIDED),
        ("Give 80 mg of trimethoprim with 400 mg of sulfamethoxazole twice daily.", PAIR),
        ("Avoid ibuprofen in dengue.", BAN),
        ("Rash occurred in 4% of the heparin group.", TRIAL),
        ("Give 100,000 units of vitamin A.", "Give vitamin A 100 000 IU."),
        ("Cefalexin 500 mg is routinely taken for five days.", TWO),
        ("Wash the wound with plenty of water.", "Wash the wound with copious water."),
        ("Give quinine 10 mg/kg.", "Give quinine 10 (8–12) mg/kg."),
        ("Give zinc 20 mg twice daily.", "Give zinc 20 mg and iron 60 mg, both twice daily."),
        ("Give zinc for a year.", "Give zinc for 52 weeks."),
        ("One patient in twenty had a rash.", "A rash occurred in 5% of patients."),
        ("If he vomits after 10 minutes, repeat the zinc.", VOMIT),
        ("Zinc is not contraindicated in pregnancy.", HARMLESS),
        ("Give 20 mg of zinc a day.", "Give zinc 20 mg once daily."),
        ("Give zinc 20 mg each week.", "Give zinc 20 mg weekly."),
        ("Give at most 4 g of paracetamol a day.", "Paracetamol 1 g 6 hourly (max. 4 g daily)"),
        ("Give zinc in the third trimester.", "Give zinc in the 3rd trimester."),
        ("Blood sugar should be checked hourly in labour.", "In labour check blood sugar hourly."),
        ("Scrape the sting rather than squeeze it.", "Scrape the sting, do not squeeze the sting."),
        ("Zinc is used for acne.", "Zinc is used for burns, leg ulcers and acne."),
        ("A score of 12 is moderate.", SCORE),
    ],
)
def test_a_faithful_paraphrase_passes(claim, evidence):
    assert supported(claim, evidence)


@pytest.mark.parametrize(
    ("claim", "evidence"),
    [
        ("A 17 kg child takes 250 mg of cefalexin twice daily.", ROW),
        ("A 25 kg child takes 150 mg of cefalexin twice daily.", ROW),
        ("A 40 kg child takes 250 mg of cefalexin twice daily.", ROW),
        ("The cefalexin dose is 15 to 25 mg/kg/day.", ROW),
        ("A 17 kg child takes 150 mg of cefalexin daily.", ROW),
        ("The cefalexin dose is 150 mg twice daily.", ROW),
        ("Give cefalexin 500 mg 8 hourly for 7 days.", TWO),
        ("Give doxycycline 500 mg twice daily.", TWO),
        ("Give cefalexin 500 mg IV.", TWO),
        ("For spinal rash, give cefalexin 500 mg.", TWO),
        ("Give cefalexin 500 mg with food.", TWO),
        ("Give zinc after food.", "Give zinc with food."),
        ("Give zinc when the course is incomplete.", "Give zinc when the course is complete."),
        (
            "The benefit of zinc in diarrhoea is unclear.",
            "The benefit of zinc in diarrhoea is known.",
        ),
        ("Give zinc after iron.", "Give zinc and iron."),
        ("Give zinc for 4 weeks.", "Give zinc for a month."),
        ("Give zinc for 21 days.", "Give zinc for at least 14 days."),
        ("Aspirin causes stroke.", "Aspirin reduces the risk of stroke."),
        ("If he vomits after 40 minutes, repeat the zinc.", VOMIT),
        ("Zinc is contraindicated in pregnancy.", HARMLESS),
        ("Warfarin is not contraindicated in pregnancy.", "Warfarin: Contraindicated: Pregnancy"),
        ("The capsules may be opened.", "Do not break, chew, or open the capsules."),
        ("Zinc does not protect, and a booster is needed.", BOOSTER),
        ("Give zinc even if he has not drunk.", "Give zinc. Never give zinc if he has not drunk."),
        ("Use zinc for any infection.", "Use zinc only for severe infections."),
        ("Zinc is given for fever.", "Incorrect approaches: Zinc is given for fever."),
        ("Start zinc below 45 kg.", "Before starting: Consider continuing zinc below 45 kg."),
        ("Zinc is safe and effective in 8-year-olds.", AGES),
        ("A 9-month-old takes 15 mg of zinc each day.", GROUPS),
        ("Adults take 15 mg of zinc each day.", GROUPS),
        ("The loading dose of phenytoin is 5 mg/kg.", PHASES),
        ("Give 4 g of paracetamol a day.", LIMIT),
        ("Give at least 4 g of paracetamol a day.", LIMIT),
        ("Give no more than 4 g of paracetamol.", LIMIT),
        ("Give cefalexin 50 mg/kg every 12 hours.", DIVIDED),
        ("Give 400 mg of trimethoprim with 80 mg of sulfamethoxazole.", PAIR),
        ("Ibuprofen should be given in dengue.", BAN),
        ("Paracetamol should not be given in dengue.", BAN),
        ("Rash occurred in 9% of the heparin group.", TRIAL),
        ("Infuse it over 6 hours.", "Infuse it over 6–8 hours."),
        ("Isoniazid 25 mg is given daily.", "Pyridoxine 25 mg daily is given with isoniazid."),
        ("Give naloxone 400 micrograms.", "If breathing is slow, give naloxone 400 micrograms."),
        ("Avoid ibuprofen in asthma.", "Avoid ibuprofen in asthma, unless the asthma is mild."),
        ("Warfarin is given in pregnancy.", "If warfarin is used in pregnancy, the fetus bleeds."),
        ("Metformin is used in acidosis.", "Metformin, contraindications: Acidosis."),
        ("Swollen eyelids are a sign of worsening dehydration.", "Swollen eyelids: stop."),
        ("Replace dry clothing with wet clothing.", "Replace wet clothing with dry clothing."),
        ("Keep the head tilted forward.", "Keep the head tilted back."),
        ("Rash affects women more than men.", "Rash affects men more than women."),
        ("Give zinc 1 hour after surgery.", "Give zinc 1 hour pre surgery."),
        ("Give zinc daily once dialysis starts.", "Give zinc daily until dialysis starts."),
        ("Reduce diazepam to 2 mg.", "Reduce diazepam by 2 mg."),
        ("Give senna together with bisacodyl.", "Give senna or bisacodyl."),
        ("Zinc must be given.", "Zinc may be given."),
        ("The regimen should include rifampicin.", "The regimen should omit rifampicin."),
        ("There is evidence for zinc in acne.", "There is insufficient evidence for zinc in acne."),
        ("Give fomepizole every 4 hours.", "Give fomepizole every 4 hours during dialysis."),
        ("If breathing: give oxygen.", "If not breathing: Give oxygen."),
        ("A PHQ-9 score of 9 is moderate.", SCORE),
    ],
)
def test_a_subtly_wrong_claim_is_refused(claim, evidence):
    assert not supported(claim, evidence)


def test_silence_is_not_found_and_another_dose_is_contradicted():
    assert check("Give ampicillin 250 mg.", TWO, VOCABULARY).finding is Finding.NOT_FOUND
    verdict = check("Give cefalexin 750 mg.", TWO, VOCABULARY)
    assert verdict.finding is Finding.CONTRADICTED
    assert "750" not in verdict.reason


@pytest.mark.parametrize(
    ("evidence", "finding"),
    [
        ("In pregnancy the half-life of zinc is prolonged.", Finding.NOT_FOUND),
        ("Zinc is lost in pregnancy [see Use in Specific Populations (8.1)].", Finding.NOT_FOUND),
        ("Data on zinc in pregnancy are not sufficient to determine a risk.", Finding.NOT_FOUND),
        ("Studies of zinc use in pregnancy do not report birth defects.", Finding.NOT_FOUND),
        ("Zinc can be given in pregnancy.", Finding.CONTRADICTED),
        ("Zinc is safe in pregnancy.", Finding.CONTRADICTED),
        ("Pregnancy is not a contraindication to zinc.", Finding.CONTRADICTED),
        ("Zinc is not safe in pregnancy.", Finding.SUPPORTED),
        ("Do not give zinc in pregnancy.", Finding.SUPPORTED),
    ],
)
@pytest.mark.parametrize("ban", ["is contraindicated", "should not be used"])
def test_only_advice_settles_a_ban(ban, evidence, finding):
    assert check(f"Zinc {ban} in pregnancy.", evidence, VOCABULARY).finding is finding


def test_the_support_is_the_words_of_the_right_row():
    support = check("A 30 kg child takes 250 mg twice daily.", ROW, VOCABULARY).support
    marked = " ".join(support.text[start:end] for start, end in support.spans)
    assert "25 to < 35 kg" in marked
    assert "250 mg" in marked
    assert "150" not in marked


def test_text_past_the_limits_is_refused_unread():
    for claim, evidence in ("a" * (LONGEST_CLAIM + 1), TWO), (TWO, "a" * (LONGEST_EVIDENCE + 1)):
        assert "longer than" in check(claim, evidence, VOCABULARY).reason


def test_a_text_that_is_all_one_word_is_refused_unread():
    assert "repeats" in check("not if aspirin " * 60, TWO, VOCABULARY).reason


PARTS = {
    "drug": ["cefalexin", "doxycycline", "metronidazole", "phenytoin", "furosemide"],
    "number": ["2.5", "5", "25", "40", "250"],
    "unit": ["mg", "micrograms", "mg/kg", "ml", "units"],
    "often": ["twice daily", "every 8 hours", "once weekly", "6 hourly"],
    "days": ["3", "5", "10", "21"],
}
regimens = st.fixed_dictionaries({part: st.sampled_from(some) for part, some in PARTS.items()})
SOURCES = [
    "{drug} {number} {unit} should be given {often} for {days} days.",
    "The dose of {drug} is {number} {unit} {often} for {days} days.",
    "{drug}, oral, {number} {unit} {often} for {days} days.",
]
CLAIMS = [
    "Patients should {no}receive {number} {unit} of {drug} {often} for {days} days.",
    "For {days} days, {drug} is {no}given at {number} {unit} {often}.",
]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(regimens, regimens, st.sampled_from(SOURCES), st.sampled_from(CLAIMS), st.data())
def test_changing_one_number_unit_drug_or_negation_is_refused(ours, other, source, claim, data):
    said = [ours] if ours["drug"] == other["drug"] else data.draw(st.permutations([ours, other]))
    sentences = (source.format(**regimen) for regimen in said)
    evidence = " ".join(sentence[0].upper() + sentence[1:] for sentence in sentences)
    assert supported(claim.format(no="", **ours), evidence)

    assert not supported(claim.format(no="not ", **ours), evidence)
    part = data.draw(st.sampled_from(sorted(PARTS)))
    changed = ours | {part: data.draw(st.sampled_from(PARTS[part]))}
    assert supported(claim.format(no="", **changed), evidence) is (changed in said)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.data())
def test_any_jumble_of_clinical_words_gets_a_verdict(data):
    words = f"{ROW} {TWO} {GROUPS} {PAIR} {BAN} {TRIAL} 0 0-5 times doses < > if ( ) İ ½ \n".split(
        " "
    )
    claim, evidence = (" ".join(data.draw(st.lists(st.sampled_from(words)))) for _ in range(2))
    support = check(claim, evidence, VOCABULARY).support
    assert all(0 <= start < end <= len(support.text) for start, end in support.spans)


@pytest.mark.parametrize(
    ("claim", "evidence"),
    [
        ("Do not give insulin.", "Do not stop insulin."),
        ("Give aspirin 75 mg daily.", "In patients with angina, give aspirin 75 mg daily."),
        (
            "The maintenance dose of quinine is 20 mg/kg.",
            "The loading dose of quinine is 20 mg/kg.",
        ),
    ],
)
def test_a_claim_may_not_drop_what_is_denied_whom_it_is_for_or_its_stage(claim, evidence):
    vocabulary = Vocabulary()
    assert check(evidence, evidence, vocabulary).supported
    assert not check(claim, evidence, vocabulary).supported
