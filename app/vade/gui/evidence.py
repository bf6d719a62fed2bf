"""The names of the evidence levels, which filters and provenance share."""

LEVELS = {
    1: "Systematic review",
    2: "Randomised trial",
    3: "Other trial or observational study",
    4: "Case report",
    5: "Opinion",
}
