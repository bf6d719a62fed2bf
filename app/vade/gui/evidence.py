"""The names of the evidence levels and source types, which filters and provenance share."""

from vade.document import SourceType
from vade.gui.language import tr

LEVELS = {
    1: tr("Systematic review"),
    2: tr("Randomised trial"),
    3: tr("Other trial or observational study"),
    4: tr("Case report"),
    5: tr("Opinion"),
}
SOURCE_TYPES = {
    SourceType.GUIDELINE: tr("Guideline"),
    SourceType.LABEL: tr("Label"),
    SourceType.REVIEW: tr("Review"),
    SourceType.TRIAL: tr("Trial"),
    SourceType.CASE_REPORT: tr("Case report"),
    SourceType.TEXTBOOK: tr("Textbook"),
}
