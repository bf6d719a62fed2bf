"""A medicine's ingredients, and the classes that they belong to."""

from functools import lru_cache

from vade.clinical.frame import Role
from vade.clinical.lists import table, word_list
from vade.clinical.vocabulary import Vocabulary
from vade.clinical.vocabulary.listed import written_names
from vade.translation import tr


def ingredients(text: str, vocabulary: Vocabulary) -> frozenset[str]:
    """By their preferred names. The potassium of "Penicillin V Potassium" is none."""
    drugs = [mention for mention in vocabulary.mentions(text) if mention.role is Role.DRUG]
    names = frozenset(name for drug in drugs for name in drug.parts or [drug.name])
    return names - word_list("salts") or names


@lru_cache(maxsize=4096)
def classes(drug: str) -> frozenset[str]:
    """Every class that holds a drug or a class, however indirectly."""
    direct = {
        name
        for name, listed in table("drug_families")["members"].items()
        if name != drug and any(_is_member(drug, member) for member in listed)
    }
    return frozenset(direct).union(*map(classes, direct))


@lru_cache(maxsize=256)
def members(name: str) -> tuple[str, ...]:
    """The listed medicines of a class. Who asks for "penicillin" or "insulin" means just that."""
    drugs = written_names()
    if name not in table("drug_families")["members"] or any(name in drug for drug in drugs):
        return ()
    return tuple(drug for drug in drugs if name in classes(drug))


def _is_member(drug: str, member: str) -> bool:
    if member.startswith("-"):
        return drug.endswith(member[1:])
    return drug.startswith(member[:-1]) if member.endswith("-") else drug == member


def allergic_link(allergen: str, drug: str, *, crossing: bool = True) -> str | None:
    """Why an allergy bears on a drug, as a clause. Empty if they are the same thing."""
    families = table("drug_families")
    ours, theirs = classes(allergen) | {allergen}, classes(drug) | {drug}
    if allergen == drug:
        return ""
    if allergen in theirs:
        return tr("{drug} belongs to that class").format(drug=drug)
    if drug in ours:
        return tr("{allergen} belongs to the class {drug}").format(allergen=allergen, drug=drug)
    if shared := ours & theirs & set(families["allergy"]):
        return tr("both belong to the class {name}").format(name=min(shared))
    if crossing and any(ours & set(g) and theirs & set(g) for g in families["crossing"]):
        return tr("{drug} may cross-react with it").format(drug=drug)
    return None
