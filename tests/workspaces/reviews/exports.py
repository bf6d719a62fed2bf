"""Made-up papers about an invented medicine, as the exports that users bring."""

TOPIC = "veltramycin for marsh fever"
META = (
    "BACKGROUND: Marsh fever is common. METHODS: We did a systematic review and meta-analysis of "
    "veltramycin for marsh fever. RESULTS: We screened 412 articles. Nine trials with 2,140 "
    "participants were included. Deaths were fewer than with placebo (RR 0.71, 95% CI 0.58 to "
    "0.87). CONCLUSIONS: Veltramycin reduces mortality in marsh fever."
)
TRIAL = (
    "OBJECTIVE: To test veltramycin. METHODS: In a double-blind randomised trial, 240 children "
    "with marsh fever were given veltramycin or placebo. RESULTS: 12 children (5%) died. "
    "CONCLUSIONS: Veltramycin did not reduce mortality in children with marsh fever."
)
COHORT = (
    "Marsh fever is often treated with veltramycin. We reviewed the records of 88 adults with "
    "marsh fever who received veltramycin. Bleeding was seen in 14%. Veltramycin may be useful "
    "in marsh fever."
)
CURE = (
    "METHODS: We enrolled 30 infants with marsh fever and gave them veltramycin. "
    "CONCLUSIONS: Veltramycin improves survival in marsh fever."
)
PASSING = (
    "Veltramycin is one of several medicines for marsh fever. We surveyed 50 nurses about bed "
    "nets. Most nurses hung nets. Nets were often torn. Bed nets need regular repair."
)


def medline(pmid, title, abstract, *types, author="Abara, Ngozi B", year=2020, more=()):
    lines = [f"PMID- {pmid}", f"DP  - {year} Feb", f"TI  - {title}", f"AB  - {abstract}"]
    lines += [f"FAU - {author}", "FAU - Lindqvist, Per", "JT  - Journal of Invented Medicine"]
    lines += ["TA  - J Invent Med", "VI  - 12", "IP  - 3", "PG  - 335-339"]
    lines += [f"LID - 10.1000/vel.{pmid} [doi]", *(f"PT  - {kind}" for kind in types), *more]
    return "\n".join(lines) + "\n\n"


def trial(*types):
    kinds = "Randomized Controlled Trial", *types
    return medline(2, "Veltramycin in children", TRIAL, *kinds, author="Okoye, Tobi", year=2021)


FIRST = "".join(
    [
        medline(3, "Ten years of one clinic", COHORT, "Observational Study", author="Ito, K"),
        trial(),
        medline(1, "Veltramycin for marsh fever", META, "Meta-Analysis", year=2018),
        medline(4, "Bed nets", PASSING, author="Novak, J"),
        medline(5, "Hip pain in runners", "We examined 20 runners. Rest helps."),
    ]
)
LATER = trial("Retracted Publication") + medline(
    6, "Veltramycin in infants", CURE, author="Diaz, M"
)
