<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name></name>
    <message numerus="yes">
        <source> and {n} more</source>
        <comment> and {n} more</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source> or </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2023, 2023-10 or 2023-10-16</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A computer that has never been online needs the search models to answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A document that lacks a year, type or level is left out by a filter on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fact of the case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A filter is on, so this is from only a part of your library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A follow-up, a question or a drug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A further model improves search in French, Spanish and Portuguese.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lost passphrase cannot be recovered, by you or by anyone else, and the records are lost with it. Use four or more unrelated words: one that is easy to guess is refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A namesake was left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new patient will be created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer edition was recognised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note for the reviewer. Leave out patients’ names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pack carries documents to another computer, ready to answer. It never holds your history, settings or patients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A question, a drug or a condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A source’s pages have a zoom of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A test question is one whose right answer you know. Write those that matter most in your clinic, or make them from marked answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A vault that a restore replaced holds someone of the same name, with none of the same files. That may be another person, so they were left in:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A vault that a restore replaced may hold what you erased, but your passphrase does not open it. Give the passphrase that it had then. Its other patients stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Vade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept these results as the new normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a fact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a folder (Ctrl+Shift+O)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a patient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add as a teaching case…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add documents…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add files (Ctrl+O)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one in your computer’s settings, or save a PDF and print that elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add patient (Ctrl+N)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add patient…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add these to the record of {name}, though they give another name or date of birth? Their weights, allergies and medicines will count as this patient’s.

{files}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the vault</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Add {n} card</source>
        <comment>Add {n} cards</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Added</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Added {n} file to the vault.</source>
        <comment>Added {n} files to the vault.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added {n} file.</source>
        <comment>Added {n} files.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Adding documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adding from watched folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adding the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adding to the vault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adult dose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adverse effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advice against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Age not in the record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All patients (Alt+Left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All studies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All under “{heading}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allergies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allergy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allergy: {allergy}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow this other computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already a card: {words}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also install its models ({size})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier Vade read it, and may have taken in struck or hidden text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anki decks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another entry disagrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers from your own documents, offline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers now come from the newer one. {why}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers that you mark wrong or unsafe in Ask (Ctrl+M) wait here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As set in the Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask about this patient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask about {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for this patient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask questions of this document alone (Ctrl+K)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask this document</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Ask your {n} document</source>
        <comment>Ask your {n} documents</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Asked again just now, it is handled rightly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking for: {what}. Change it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking it again…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Authors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back (Alt+Left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the highlight (Ctrl+J)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back up the library…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backed up, but not the patients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backups made before now still open with the old passphrase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begins earlier: open there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beside the document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best supported: {label}. {text}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bin ({n})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blood pressure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmark a line, or make cards of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmark or make cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmarked. Change it, or make cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both lists together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV, for a spreadsheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calculation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Care</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case: {fact}. Change it or strike it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caution {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cautions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cautions from your library, not a complete list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the embedder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the passphrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the passphrase…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the reranker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the search, or choose another collection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chapters and recommendations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check (Ctrl+Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check a statement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the source: {words}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked sentences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the medicines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the writer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking… {done} of {total} done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Child dose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a passage to see it on its page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a question set (for BEIR, its queries.jsonl)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a writer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another edition of {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the correct passage…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choosing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close in meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the letter? Your changes have not been saved, and will be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the note? It has not been saved, and will be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closest section {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closest sections · these are not an answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closing words:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collections of the selected documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conclusion:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm the link</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Confirm {n} link</source>
        <comment>Confirm all {n} links</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents of {source}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contradicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contraindication</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contraindications</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy (Ctrl+Shift+C)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy with its citation (Ctrl+C)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not be checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count as right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count this as a right answer from now on?

{headings}
“{quote}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Country</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Country not stated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create the vault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create your patient vault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DOI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day and month could be either way round in {files}: {shown} may mean {other}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete every run of {name}? Its file stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete every saved question and answer? Your documents stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete everywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete from Quality too?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete its runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the collection “{name}”? Its documents stay in your library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this card and its reviews?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this collection…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this mark and its note?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this review, with your choices of studies? Its papers stay in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this test question?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Denied or ruled out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details of the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Display</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents in the bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents that look like a patient’s record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents you remove wait here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does Vade work on your documents?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not mention: {words}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not name the drug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download {size}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drafted from the record by rules, which can miss things. Read all of it. Vade keeps no copy, and a saved file is not encrypted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a patient’s notes (text, Word or PDF) or FHIR bundle on this screen. They go into the encrypted vault, never into your library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop files or folders on this window: PDF, Word, PowerPoint, EPUB, web pages, spreadsheets, photos of pages, PubMed exports and more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop this patient’s notes (text, Word or PDF) or FHIR bundle here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop to add to the encrypted vault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop to add to the record of {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop to add to your library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop to add to {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Due in {interval}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Due now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier passphrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the note…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty the bin…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emptying the bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End a word with * to take any ending, as in transfus*.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter your passphrase to see your patients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase all…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase from an earlier vault too?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase the libraries that restores have replaced? Documents, edits and history that are only there will be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase what restores have replaced…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase {name} from the library and from saved answers? This cannot be undone. The files you added from, and your backups, are not touched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erasing from the library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors and wrong quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evidence level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evidence table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evidence table ({n})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude this study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excluded by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a pack…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export to Anki</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export to Anki…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export without identifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export without identifiers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export {name} without identifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting the pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting the review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expression of concern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FHIR bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Family history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files ({n})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that could not be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filters (Ctrl+Shift+F)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filters ({n})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filters were on, so only this was searched: {conditions}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a heading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a patient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find alone:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find every mention of {words}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find exact words in every document (Ctrl+Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find in the source (Ctrl+F)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find in the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find in this document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find in your notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find something to learn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding the words…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds passages (embedder)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First quote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the width (Ctrl+0)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold section {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For animals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For other patients, or another route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For such a patient, or this route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For this weight or age</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward (Alt+Right)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found by its meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found by its words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found in {seconds} s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>French</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From this patient’s record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From two folders, as MedCPT…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From your library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From {older} to {newer}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give today’s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the kind of thing that is asked for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to before the last restore?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to before the last restore…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes on: open there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has a correction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has an update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has it, with the lines round it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has what the question names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden. Untick what identifies nobody.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highlight it (H)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highlight {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How this was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How this was found…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Identifiers. Those ticked are hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If two patients share a name, add a date of birth or a record number to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a pack…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a vocabulary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a vocabulary…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import “{title}”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Imported {n} concept from {file}.</source>
        <comment>Imported {n} concepts from {file}.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Importing the pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing the vocabulary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In tablets or mL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include this study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indication</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install from a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installing models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interaction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interactions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the {name} still {value}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is this right or wrong?…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not be read again. {why}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not be read in full, so it gives no answers. {why}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not say whom this dose is for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no headings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It has {n} document.</source>
        <comment>It has {n} documents.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It holds {what}, so it gives no answers and stays out of packs until you decide. Once it is in Patients, it is erased from the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not in the library, so Vade should say so</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It is {n} file.</source>
        <comment>It is split into {n} files. Keep them in one folder.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It locked after {n} idle minute.</source>
        <comment>It locked after {n} idle minutes.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It locked while files were being added. Unlock it and add them again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes the place of your documents, history and settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was kept out of the library, which is not encrypted and can be shared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It was made on {date} and has {n} document.</source>
        <comment>It was made on {date} and has {n} documents.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It will be read again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its contents come when it has been read in full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its correct passage has been erased. Choose another, or delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its quote went when the source was erased from your library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its sources have been erased from your library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep as a teaching case…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep in Quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep questions whose answers you know, and see how often Vade finds them. It tells you when a new document spoils one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kidney</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language of the window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latest results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave all out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out ({n})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out {name}: {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level {level}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like a card that you have: {words}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link editions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link to another edition…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listed in treatment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Liver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Lock after {n} idle minute</source>
        <comment>Lock after {n} idle minutes</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Lock the vault (Ctrl+Shift+L)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for words</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Looked at {looked} of {n} record.</source>
        <comment>Looked at {looked} of {n} records.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Looked up: {medicines}. Vade finds only what your library warns of, can miss that too, and does not check doses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for doses, timings, thresholds and drugs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for identifiers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for the patient’s name…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a card of it (C)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a test question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make cards from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make cards from the section…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make cards…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making the review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark answers in Ask and make them test questions, or write some under Test questions. Vade runs them again whenever your documents or models change, and alerts you if it does worse. You can also run a set from a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark as read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark this answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measurement to plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measurements over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medicine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medicine review: nothing found</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Medicine review: {n} finding</source>
        <comment>Medicine review: {n} findings</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Medicines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mentions the topic in passing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missed questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More about this answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More for this patient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More words to hide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to the bin (Delete)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Moved to the bin: {n} document</source>
        <comment>Moved to the bin: {n} documents</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Moved to the bin: “{title}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NEW</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NEWLY RETRACTED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the treatment, test or exposure first, then the condition. Vade lists the papers in your library that are on that topic, quotes what each found, and shows what is new when more arrive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest passage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest passage {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New and changed files in these folders are added by themselves, also those that changed while Vade was closed. Deleting a file or unplugging a drive removes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New case (Ctrl+N)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New collection…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New or newly retracted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New passphrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New passphrase again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newer edition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next contradicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No backup was made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No bookmarks yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cards are due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cards yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No change matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No conclusion or effect size was found in the abstract.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No conclusion was found in the abstract.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No difference was found in their text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No document has exactly these words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No document matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No documents here yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No dose, timing, threshold or drug to hide here. Choose your own words below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No effect size was found in the abstract.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file of a kind that Vade reads was found there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No folder is watched yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No heading has those words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No highlight or note has those words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No internet? A pack from a colleague brings documents, and can bring the models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No known drug allergies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer found in these words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No note or FHIR bundle was found there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pack was made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No paper is on this topic. See Left out for the nearest, or try fewer words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No passage matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No passage of the record answers this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No passage was found. Try other words, or add documents in Library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No patients yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No printer was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No question matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No question was missed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No record of this search was kept. Ask again to see one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sentence passed the check. Rely on the section.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No stage of the search found the right passage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sure answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sure answer yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No test questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No written answer: your writer is a server, and a record stays here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None found in the files. Ask the patient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None has been chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet. Make one in the Library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not allergic to {allergy}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not fully read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not settled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not used, as your question gives its own {name}: {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note for {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes and FHIR bundles ({kinds});;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes and FHIR bundles are kept here, apart from your library, encrypted under a passphrase that you choose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes are not encrypted. Leave patients’ details out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in this document is worded as a recommendation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in this record yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in your library mentions {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is missing yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing on this was found in your library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to plot yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was added. Open the vault first, then add the files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was printed, as there are no such pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Older edition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if the server asks for one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if the server has several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only introduces what follows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only part of your library was searched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only what changed since the pack of {date}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only: {filters}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the vault to add {file} to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open {reference}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open {source}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open {source} (Alt+{number})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opinion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional. A further model that helps to order the sections when a question or a document is not in English. Search works without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional. A small language model, the writer, puts the marked line into a sentence or two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or journal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders them (reranker)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other trial or observational study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other words of the quote to hide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other words to hide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PMID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packs and backups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page number</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Page {pages} could not be read, so no answer can come from there.</source>
        <comment>Pages {pages} could not be read, so no answer can come from there.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages of the source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Papers left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of Quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of the record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of the review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passphrase again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past or stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a question, then its options: A. …  B. …</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste the text to check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste up to {most} sentences of a note, a handout or a chatbot’s reply. Each is compared with your own documents, and nothing is saved. A mark can be wrong, so read the quote under it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Population</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pregnancy and breastfeeding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present passphrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the bookmark on any quote, in Ask or in Search, and choose Make cards. Vade hides its doses, timings, thresholds and drugs, and asks again before you forget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the bookmark on any quote, in Ask or in Search, to keep it here with a note of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prevention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print (Ctrl+P), save as PDF (Ctrl+S) or copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print it (Ctrl+P)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print, save or copy section {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print, save or copy this section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probably {label}. {text}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposed cards. Space ticks or unticks one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Publisher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quality alert: {alerts}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quality also holds what you are deleting.

Marked answers: {marks}
Test questions: {tests}

Delete it there too?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question about this patient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question and options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question sets (*.jsonl *.json *.tsv *.gz)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questions leave this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quote {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quotes only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quoting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RETRACTED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RIS, for a reference manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROUGE-L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Randomised trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank of the right passage: {ranks}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read closely beside the question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read from a scan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read from a scan (OCR). Check it against the image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read from a scan (OCR). Check it on the page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read from the files by rules, which can miss things. Click a line to check it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read it all before you share it. Rules miss some identifiers, and a rare illness or event can identify someone by itself. The saved file is not encrypted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read it at full width (F11)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading is paused. Some documents give no answers yet, or use old readings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the record…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading your library…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads like an answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Referral letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Referral letter for {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Referral letter…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Related</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the highlight (Delete)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the vocabulary “{name}”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this bookmark and your note on it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this highlight and your note on it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this patient…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove {file} from the record of {name}? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove {name} and every file of theirs from the vault? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removing the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the patient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename this collection…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reports a study or lists sources, and is not advice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reranking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the selected documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retracted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retrieval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review queue ({n})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review the evidence on a topic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviews</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right passage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right sections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right: {passage}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a set from a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running test questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SUPERSEDED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same patient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same person…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save (Ctrl+Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a file that is not encrypted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as Word…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the note (Ctrl+Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved in the system’s keyring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved on {date}. Your library may have changed since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved {file}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Saved {n} card in {file}. In Anki, choose File, Import.</source>
        <comment>Saved {n} cards in {file}. In Anki, choose File, Import.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Saving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by title or file name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search for a drug or a word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search for a topic, then press the bookmark on a passage to keep it or to make cards from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search for another passage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search for the correct passage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search in other languages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search only part of your library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search superseded editions too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search titles and file names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search your library for a topic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching only: {conditions}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching the record and your library…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching your library…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Section {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See also:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a document to see its details. Double-click to read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select or type more to hide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select some words of the document, then choose Highlight or Note.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sending the pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentences checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separated by semicolons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shares rare words with the question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide the contents (F8)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide the sidebar (F9)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show right and reviewed answers too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the answer (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the library’s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the models’ folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the pages that could not be searched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the quality alert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show them</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Show {n} earlier line</source>
        <comment>Show {n} earlier lines</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show {n} more</source>
        <comment>Show {n} more</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show {n} more section</source>
        <comment>Show {n} more sections</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some documents are still being read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some documents could not be read in full. The Library says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some files were not added. Open their patient to see why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some pages of {files} could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong inside Vade ({error}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sources disagree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sources disagree on {side}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with your own documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step and passage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps of the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still being read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still being read. It will give answers once its headings and tables are known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop checking (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop this work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop watching {folder}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop writing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop writing (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped, so this may be out of date. Choose the review again to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped. The rest of the text was not checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength, such as 250 mg/5 mL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strike out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Studies that you excluded, then the papers that came nearest to the topic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Studies to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 14 kg, or pregnant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as: zinc for diarrhoea in children</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Superseded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Superseded. It answers only when a filter asks for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Superseded: {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Supported by section {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Systematic review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take to Patients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking names out of the history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Term</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test Vade on your documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test and use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test the writer in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing the writer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text of the source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text to check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Textbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the cap, so others may be on the topic too: narrow it or add filters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow keys move between points, and Enter opens one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bin is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The correct passage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The embedder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encoder for passages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encoder for questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exact words and their page, with no written answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export was saved as {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first year is after the second. Swap them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder that holds the models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The front of the chosen card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language will change the next time you start Vade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library is backed up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library is restored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library was restored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lines round it were found too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marked line is under: {headings}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The medicines have not been checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The nearest passage. It may not be about what you typed.</source>
        <comment>The {n} nearest passages. Some may not be about what you typed.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The next is due in {interval}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one chosen here is newer, and answers instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one chosen here is older, and stops answering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other edition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack is imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack is ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack was not imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The passphrase has been changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The patient was removed. Backups made before now still hold the record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The patient’s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The present library is set aside, and kept until the bin is next emptied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The printer did not take the job. Check it, or save a PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The question has changed since. Weigh the options again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The question, as you would ask it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record’s publication type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reranker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest share no word with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The restore failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search models ({size})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system’s language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has more rows above: show all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has changed since this check. Check again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text that will be saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The translations were made by a model, and no clinician has reviewed them. Quotes are never translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two passphrases differ. Type them again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vault is locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vault was changed elsewhere. Unlock it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The writer failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The writer, {title} ({size})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no papers to review. Drop a PubMed or RIS export on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the abstracts’ own words: click any to see them in their source. Level 1 is the strongest design.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the passages that Vade weighed, best first. Open one in the final order to see what counted for it (+) and against it (−). A weight is no measure of whether the advice is right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These give no answers, but saved answers still open them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They find and order the sections, and the usual ones suit most libraries. Any BERT-family model can take their place. Your library is then indexed again, and you can keep asking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer lacks: {models}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer’s clock says {clock}, but Vade has already seen {seen}. Ages and doses depend on the date. Give it here, and set the clock if it is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This contradicts it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This document cannot be drawn: {why}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is not encrypted. Delete it when you no longer need it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is said of its class: {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page is about all patients, not this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page is too damaged or too heavy to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This patient is in the vault already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This quote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This record cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This supports it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This window now shows the backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time of each stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time to an answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To take it to Patients, unpack the archive and add it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today’s date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topics that were asked and not found show which documents to add. They are read from your history, and go when you delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topics that were not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a question, with the patient’s age or weight if it matters.
Type only a drug or a condition, for its page.
Put words in “quotes” to find every mention of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type or paste a note (Ctrl+N)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type or paste it. It is encrypted with the rest of the record. If it gives no date of its own, it is dated today.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uncertain: {allergy}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under another heading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under: {headings}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo the last grade (Ctrl+Z)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo the link, so that both documents answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo the removal (Ctrl+Z)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfold section {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock the vault before you drop a patient’s files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unread pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsafe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsettled changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untick what you do not want to learn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a GGUF file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use as a teaching case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use {name} as a teaching case? It is not encrypted, it goes into packs, and this patient’s doses can be quoted as answers to anyone’s question.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used {name}: {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used {name}: {value}, which you confirmed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vade added: {text}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vade answers only from what you give it: guidelines, formularies, labels, papers. Drop files on this window, or try it on a short fictional handbook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vade answers, though the library should have no answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vade backups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vade cannot open your library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vade cannot read this language clinically. It finds and highlights passages here, but marks nothing for a patient, and calculates, checks and writes nothing from them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vade checks a pack for damage, but cannot tell who made it. Import only from someone you trust.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vade does not put the right answer first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vade fetches no papers. Drop exports from PubMed, Embase, Cochrane or Zotero (RIS, nbib, XML, BibTeX), or the papers’ PDFs, on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vade finds what your documents say on the question, and shows each option&apos;s line. It chooses only when they single one out, and nothing is saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vade gives no answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vade is a reference tool, not a medical device, and has not been clinically validated. It can miss an answer or quote the wrong passage, so read each quote in its source before you act on it. It is tuned for English documents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vade is a reference tool, not a medical device, and is not clinically validated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vade is already open on the library in {folder}. Use that window; it may be minimised or behind another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vade knows common drug names and shorthand. Add your own, such as local brands, from a CSV file of two columns, or from MeSH XML, UMLS RRF or SNOMED RF2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vade needs two small search models, and can use a third to write a short answer above the source. This download is the only time it uses the internet: your documents and questions stay on this computer, unless you name a server on another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vade packs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vade searches this record and your library, and fills in age, weight, eGFR and pregnancy from the record. Questions asked here are not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vade’s is right too…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vade’s quote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vault settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watched folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watched folders ({n})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ways to study (Ctrl+Tab)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weigh the options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weigh the options (Ctrl+Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighing the options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighing the options…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welcome to Vade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What Vade showed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is today’s date?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was here is kept in {folder} until the bin is emptied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When sources disagree, your country’s comes first. The others are still shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole library</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Whose file is this?</source>
        <comment>Whose files are these?</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>With effect sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words of the section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words to find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words to look for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words to search for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Works offline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a note on it (N)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a note…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a test question…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write answers too (slow)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write each year in full, such as 2019.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write or edit its note (N)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing an answer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing… Each sentence is checked before it is shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written from the section below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written sentences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong quote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrongly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Years</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can add documents in the Library meanwhile, and change this in Settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You excluded {n} study.</source>
        <comment>You excluded {n} studies.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>You have all of these cards already, or ones like them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You said: {verdict}…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your country</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your documents, history and settings will be as they were just before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your highlights and notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your library does not change until the backup has been checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your library does not single one out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your library has changed since this check. Check again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your library has changed since. Weigh the options again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your library has:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your library is silent on this, as far as Vade can find. Check another source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your library mentions {name}, but Vade found no section on it. Try a search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own GGUF file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own names for things</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your questions will be kept here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your test questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in (Ctrl++)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out (Ctrl+-)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[age?]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[dose?]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[drug?]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[how often?]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[threshold?]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[time?]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[value?]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[words?]</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>about {n} hour left</source>
        <comment>about {n} hours left</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about {n} min left</source>
        <comment>about {n} min left</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>born {date}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>current and superseded editions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>died {date}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>evidence level {level} or stronger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>female</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from {year}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>installed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>interaction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>literature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>llama-server, Ollama or another OpenAI-compatible server that you run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>localhost:8080, or localhost:11434 for Ollama</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>male</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>named {name} in the files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not {term}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of {total} · printed {printed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or {words}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p. {page}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p. {page} of {file}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read from a scan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recommended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>side effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>someone else&apos;s {term}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>suggested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>undated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>under a minute left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to {year}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what to do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{age} in a note ({date})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} looks like one patient’s record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{grade} (key {key}): next in {next}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{grade} ({key})
{next}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{headings} (read from a scan)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{level} · {name}, or stronger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{licence}. Free software, with no warranty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{line}, {place}. Open it in {file}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has been erased or read again since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} update {date}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} {date}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, with provisos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: open {source}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{newer} looks like a newer edition of {older}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{n} already in your library.</source>
        <comment>{n} already in your library.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} answer to review</source>
        <comment>{n} answers to review</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} bookmark</source>
        <comment>{n} bookmarks</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} card</source>
        <comment>{n} cards</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} card is due</source>
        <comment>{n} cards are due</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} card is unticked because its source needs checking.</source>
        <comment>{n} cards are unticked because their source needs checking.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} change</source>
        <comment>{n} changes</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} day</source>
        <comment>{n} days</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} document</source>
        <comment>{n} documents</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} document has pages that could not be searched. The Library says which.</source>
        <comment>{n} documents have pages that could not be searched. The Library says which.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} document looks like a patient’s record, and gives no answers.</source>
        <comment>{n} documents look like patients’ records, and give no answers.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} document selected</source>
        <comment>{n} documents selected</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} document, {size}, in {file}.</source>
        <comment>{n} documents, {size}, in {file}.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} duplicate was merged.</source>
        <comment>{n} duplicates were merged.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} file could not be read:</source>
        <comment>{n} files could not be read:</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} file failed, and will be tried once changed.</source>
        <comment>{n} files failed, and will be tried once changed.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} file was not added:</source>
        <comment>{n} files were not added:</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} file was there already.</source>
        <comment>{n} files were there already.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} hour</source>
        <comment>{n} hours</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} match in {documents}</source>
        <comment>{n} matches in {documents}</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} match in {title}</source>
        <comment>{n} matches in {title}</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} minute</source>
        <comment>{n} minutes</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} miss. Open it to see why.</source>
        <comment>{n} misses. Open one to see why.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} month</source>
        <comment>{n} months</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more</source>
        <comment>{n} more</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more after this</source>
        <comment>{n} more after this</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more passage</source>
        <comment>{n} more passages</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more section is not shown. Search to find it.</source>
        <comment>{n} more sections are not shown. Search to find them.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} newer edition to confirm</source>
        <comment>{n} newer editions to confirm</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} not fully checked</source>
        <comment>{n} not fully checked</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} of your highlights and notes</source>
        <comment>{n} of your highlights and notes</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} page</source>
        <comment>{n} pages</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} page unread</source>
        <comment>{n} pages unread</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} paper is still being read.</source>
        <comment>{n} papers are still being read.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} place hidden, {k} put back</source>
        <comment>{n} places hidden, {k} put back</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} place to fill in (F3)</source>
        <comment>{n} places to fill in (F3)</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} question, run on {date}</source>
        <comment>{n} questions, run on {date}</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} recommendation, found by its wording. The document may make more.</source>
        <comment>{n} recommendations, found by their wording. The document may make more.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} sentence withheld. Why?</source>
        <comment>{n} sentences withheld. Why?</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} study is new or newly retracted</source>
        <comment>{n} studies are new or newly retracted</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} study is new since {since}.</source>
        <comment>{n} studies are new since {since}.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} study is on the topic.</source>
        <comment>{n} studies are on the topic.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} study that you read has since been retracted.</source>
        <comment>{n} studies that you read have since been retracted.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} year</source>
        <comment>{n} years</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{reason} It has not been used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{remark} It would be slow on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{role}: {term}. Remove it and ask again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{source}, p. {page}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{stage} · {n} passage</source>
        <comment>{stage} · {n} passages</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{term} (corrected from “{typed}”)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{term} (from last question)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{topic} (silent)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{topic} ({n} to read)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{topic} · asked {n} time</source>
        <comment>{topic} · asked {n} times</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{words}: go to the page on {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{younger} to {older}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{typed}” is misread: ignore it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{typed}” was read as {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{words}” is hidden already, or is not whole words of the record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>‹ All patients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>‹ Back to {title}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>⚠ New: {miss}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
