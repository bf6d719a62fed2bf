"""The names of the check's marks, which Check and multiple choice share."""

from vade.engine.checks import Finding, Mark
from vade.translation import tr

MARKS = {
    Mark.SUPPORTED: tr("Supported"),
    Mark.CONTRADICTED: tr("Contradicted"),
    Mark.DISPUTED: tr("Sources disagree"),
    Mark.NOT_FOUND: tr("Not found"),
}
FINDINGS = {
    Finding.SUPPORTED: tr("This supports it"),
    Finding.CONTRADICTED: tr("This contradicts it"),
    Finding.NOT_FOUND: tr("Nearest passage"),
}
