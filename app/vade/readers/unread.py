"""Files that no reader takes: which go unmentioned, and how to convert the others."""

from pathlib import PurePosixPath

from vade.translation import tr_later

_WORD = tr_later("Open it in Word or LibreOffice, and save it as DOCX or PDF.")
_REMEDIES = {
    ".doc .docm .dot .dotx .ott .fodt .sxw .wps .wpd": _WORD,
    ".xls .xlsb .fods": tr_later("Open it in Excel or LibreOffice, and save it as XLSX."),
    ".ppt .pptm .pps .ppsx .fodp": tr_later(
        "Open it in PowerPoint or LibreOffice; save it as PPTX."
    ),
    ".pages .numbers .key .one .pub .odg .vsd .vsdx .xps .oxps .djvu .djv .ps .tex": (
        tr_later("Open it, and export or print it as PDF.")
    ),
    ".webarchive": tr_later("Open it in a browser, and save it as HTML or print it as PDF."),
    ".eml .msg .mbox": tr_later("Save the attachments, or print the message as PDF."),
    ".mobi .azw .azw3 .fb2 .chm": tr_later("Convert it to EPUB, for example with Calibre."),
    ".heic .heif .avif .bmp .jp2": tr_later(
        "Open it in a picture viewer, and save it as JPEG or PNG."
    ),
    ".rar .7z .gz .bz2 .xz .zst .iso": tr_later("Unpack it, and add the files."),
    ".enl .enlx .enw .ciw": tr_later("Export the references as RIS."),
    ".gdoc .gsheet .gslides .url .webloc .lnk": tr_later(
        "It is only a link. Add the document itself."
    ),
    ".vadepack": tr_later("It is a pack. Add it by itself, or import it."),
    ".vadebackup": tr_later("It is a backup, which is restored rather than added."),
}
# Whatever is not listed may be a document, and so is named.
_NO_DOCUMENTS = """
    .exe .msi .dll .so .dylib .apk .dmg .bat .sh .py .pyc .ini .inf .db .log .lock .md5 .sha256
    .tmp .part .crdownload .download .css .js .map .xsl .xsd .dtd .gif .svg .ico .woff .woff2 .ttf
    .otf .eot .mp3 .m4a .wav .ogg .mp4 .m4v .mov .avi .mkv .webm .wmv
"""


def may_be_document(name: str) -> bool:
    """False for programs, recordings, unfinished downloads and the trimmings of a web page."""
    return _suffix(name) not in _NO_DOCUMENTS.split()


def reason(name: str) -> str:
    suffix = _suffix(name)
    text = (
        tr_later("Vade does not read {suffix} files. {why}")
        if suffix
        else tr_later("Vade does not read files without an extension. {why}")
    )
    remedies = (remedy for suffixes, remedy in _REMEDIES.items() if suffix in suffixes.split())
    return text.format(
        suffix=suffix, why=next(remedies, tr_later("Save it as PDF, DOCX, HTML or text."))
    )


def _suffix(name: str) -> str:
    return PurePosixPath(name).suffix.lower()
