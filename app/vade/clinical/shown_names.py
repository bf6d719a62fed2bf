"""What a sentence of Vade's calls a route, a group, a drug or a language.

Their English names are keys, which never change with the window's language.
"""

from rapidfuzz.fuzz import ratio

from vade.clinical.frame import Frame, Role, Slot
from vade.clinical.lists import ENGLISH
from vade.translation import is_translated, retold, tr_later

_LONGEST_INITIALS = 4
_ALIKE = 80  # per cent: "amoxicilina" is like "amoxicillin", and "Amoxil" is not
_OWN = {
    tr_later("oral"),
    tr_later("intravenous"),
    tr_later("intramuscular"),
    tr_later("subcutaneous"),
    tr_later("rectal"),
    tr_later("topical"),
    tr_later("inhaled"),
    tr_later("loading"),
    tr_later("maintenance"),
    tr_later("first"),
    tr_later("then"),
    tr_later("neonate"),
    tr_later("infant"),
    tr_later("child"),
    tr_later("adolescent"),
    tr_later("adult"),
    tr_later("elderly"),
    tr_later("pregnant"),
    tr_later("pregnancy"),
    tr_later("breastfeeding"),
    tr_later("kidney function"),
    tr_later("liver disease"),
    tr_later("G6PD deficiency"),
    tr_later("prematurity"),
    tr_later("malnutrition"),
    tr_later("allergy"),
    tr_later("weight"),
    tr_later("age"),
    tr_later("gestation"),
    tr_later("eGFR"),
    tr_later("glucose"),
    tr_later("potassium"),
    tr_later("sodium"),
    tr_later("creatinine"),
    tr_later("bilirubin"),
    tr_later("cholesterol"),
    tr_later("haemoglobin"),
    tr_later("BMI"),
    tr_later("systolic"),
    tr_later("diastolic"),
    tr_later("temperature"),
    tr_later("saturation"),
    tr_later("respiratory rate"),
    tr_later("micrograms"),
    tr_later("nanograms"),
    tr_later("units"),
    tr_later("drops"),
    tr_later("salt"),
    tr_later("tablet"),
    tr_later("tablets"),
    tr_later("capsule"),
    tr_later("capsules"),
    tr_later("suppository"),
    tr_later("suppositories"),
    tr_later("dose"),
    tr_later("dose or unit"),
    tr_later("length of time"),
    tr_later("number of doses"),
    tr_later("frequency"),
    tr_later("route"),
    tr_later("drug"),
    tr_later("other drug"),
    tr_later("condition"),
    tr_later("group of patients"),
    tr_later("number"),
    tr_later("value"),
    tr_later("Arabic"),
    tr_later("Amharic"),
    tr_later("Bengali"),
    tr_later("Chinese"),
    tr_later("Dutch"),
    tr_later("German"),
    tr_later("Haitian Creole"),
    tr_later("Hausa"),
    tr_later("Hindi"),
    tr_later("Indonesian"),
    tr_later("Italian"),
    tr_later("Japanese"),
    tr_later("Korean"),
    tr_later("Malagasy"),
    tr_later("Persian"),
    tr_later("Polish"),
    tr_later("Russian"),
    tr_later("Somali"),
    tr_later("Swahili"),
    tr_later("Thai"),
    tr_later("Turkish"),
    tr_later("Ukrainian"),
    tr_later("Urdu"),
    tr_later("Vietnamese"),
    tr_later("contrast"),
    tr_later("word"),
    tr_later("denial"),
    tr_later("retracted"),
    tr_later("veterinary"),
    tr_later("withdrawn"),
    tr_later("draft"),
}


def own_name(slot: Slot) -> str:
    """As typed, in a window that is not in English. None for a brand, initials or a slip."""
    spelt = slot.role is Role.CONDITION and len(slot.typed) > _LONGEST_INITIALS
    alike = (
        slot.role in (Role.DRUG, Role.CONDITION) and ratio(slot.typed.lower(), slot.name) >= _ALIKE
    )
    return slot.typed if (spelt or alike) and is_translated() and not slot.corrected else ""


def worded(name: str, frame: Frame | None = None) -> str:
    """Vade has only English names for drugs and conditions, so those are as the user typed them."""
    if not is_translated():
        return name
    if name in _OWN:
        return retold(name)
    slots = frame.slots if frame and frame.language != ENGLISH else ()
    return next((s.typed for s in slots if s.name == name and s.typed and not s.corrected), name)
