"""The names of the evidence levels and source types, which filters and provenance share."""

from vade.document import Caveat, SourceType
from vade.translation import tr

LEVELS = {
    1: tr("Systematic review"),
    2: tr("Randomised trial"),
    3: tr("Other trial or observational study"),
    4: tr("Case report"),
    5: tr("Opinion"),
}
CAVEATS = {
    Caveat.VETERINARY: tr("For animals"),
    Caveat.WITHDRAWN: tr("Withdrawn"),
    Caveat.DRAFT: tr("Draft"),
    Caveat.UNSETTLED: tr("Unsettled changes"),
    Caveat.CONCERN: tr("Expression of concern"),
    Caveat.CORRECTED: tr("Has a correction"),
    Caveat.UPDATED: tr("Has an update"),
}
SOURCE_TYPES = {
    SourceType.GUIDELINE: tr("Guideline"),
    SourceType.LABEL: tr("Label"),
    SourceType.REVIEW: tr("Review"),
    SourceType.TRIAL: tr("Trial"),
    SourceType.CASE_REPORT: tr("Case report"),
    SourceType.TEXTBOOK: tr("Textbook"),
}
