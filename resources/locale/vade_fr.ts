<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name></name>
    <message numerus="yes">
        <source> and {n} more</source>
        <comment> and {n} more</comment>
        <translation>
            <numerusform> et {n} autre</numerusform>
            <numerusform> et {n} autres</numerusform>
        </translation>
    </message>
    <message>
        <source> or </source>
        <translation> ou </translation>
    </message>
    <message>
        <source>(A figure&apos;s words follow, without their arrows. See the page.)</source>
        <translation>(Suit le texte d’une figure, sans ses flèches. Voir la page.)</translation>
    </message>
    <message>
        <source>(Read by OCR: check the page.)</source>
        <translation>(Lu par OCR&#xa0;: vérifiez la page.)</translation>
    </message>
    <message>
        <source>(The marked line is under: {unseen})</source>
        <translation>(La ligne marquée figure sous&#xa0;: {unseen})</translation>
    </message>
    <message>
        <source>(The section begins earlier.)</source>
        <translation>(La section commence plus haut.)</translation>
    </message>
    <message>
        <source>(The section goes on.)</source>
        <translation>(La section continue.)</translation>
    </message>
    <message>
        <source>(read by OCR: check the page)</source>
        <translation>(lu par OCR&#xa0;: vérifiez la page)</translation>
    </message>
    <message>
        <source>({amount} mg/mL, as weight in volume)</source>
        <translation>({amount} mg/mL, en masse/volume)</translation>
    </message>
    <message>
        <source>, choose the writer {others}</source>
        <translation>, choisir le rédacteur {others}</translation>
    </message>
    <message>
        <source>, no dose in this entry</source>
        <translation>, sans dose dans cette entrée</translation>
    </message>
    <message>
        <source>, read from a scan</source>
        <translation>, lu sur un scan</translation>
    </message>
    <message>
        <source>. The files are about {name}.</source>
        <translation>. Les fichiers concernent {name}.</translation>
    </message>
    <message>
        <source>. The record also gives {values}</source>
        <translation>. Le dossier donne aussi {values}</translation>
    </message>
    <message>
        <source>. The record disagrees: “{words}” ({day})</source>
        <translation>. Le dossier se contredit&#xa0;: «&#xa0;{words}&#xa0;» ({day})</translation>
    </message>
    <message>
        <source>/day</source>
        <translation>/jour</translation>
    </message>
    <message>
        <source>/hour</source>
        <translation>/heure</translation>
    </message>
    <message>
        <source>/minute</source>
        <translation>/minute</translation>
    </message>
    <message>
        <source>2023, 2023-10 or 2023-10-16</source>
        <translation>2023, 2023-10 ou 2023-10-16</translation>
    </message>
    <message>
        <source>A collection needs a name.</source>
        <translation>Une collection doit avoir un nom.</translation>
    </message>
    <message>
        <source>A computer that has never been online needs the search models to answer.</source>
        <translation>Un ordinateur qui n’a jamais été connecté a besoin des modèles de recherche pour répondre.</translation>
    </message>
    <message>
        <source>A contraindication for {drug} names {trait}{page}: read it first.</source>
        <translation>Une contre-indication pour {drug} mentionne «&#xa0;{trait}&#xa0;»{page}&#xa0;: lisez-la d’abord.</translation>
    </message>
    <message>
        <source>A document that lacks a year, type or level is left out by a filter on it.</source>
        <translation>Un document sans année, type ou niveau est exclu par un filtre sur ce critère.</translation>
    </message>
    <message>
        <source>A fact of the case</source>
        <translation>Une donnée du cas</translation>
    </message>
    <message>
        <source>A figure’s words follow, without their arrows. See the page.</source>
        <translation>Suit le texte d’une figure, sans ses flèches. Voir la page.</translation>
    </message>
    <message>
        <source>A filter is on, so this is from only a part of your library.</source>
        <translation>Un filtre est actif&#xa0;: ceci ne vient que d’une partie de votre bibliothèque.</translation>
    </message>
    <message>
        <source>A filter was on, so this is from only a part of your library.</source>
        <translation>Un filtre était actif&#xa0;: ceci ne provient que d’une partie de votre bibliothèque.</translation>
    </message>
    <message>
        <source>A follow-up, a question or a drug</source>
        <translation>Précision, question, médicament</translation>
    </message>
    <message>
        <source>A further model improves search in French, Spanish and Portuguese.</source>
        <translation>Un modèle supplémentaire améliore la recherche en français, espagnol et portugais.</translation>
    </message>
    <message>
        <source>A larger, slower model for 4 cores and 8 GB of memory. Not yet measured with Vade.</source>
        <translation>Un modèle plus gros et plus lent, pour 4 cœurs et 8 Go de mémoire. Pas encore évalué avec Vade.</translation>
    </message>
    <message>
        <source>A later note may give another: “{words}”</source>
        <translation>Une note plus récente en donne peut-être une autre&#xa0;: «&#xa0;{words}&#xa0;»</translation>
    </message>
    <message>
        <source>A lost passphrase cannot be recovered, by you or by anyone else, and the records are lost with it. Use four or more unrelated words: one that is easy to guess is refused.</source>
        <translation>Une phrase secrète perdue ne peut être récupérée, ni par vous ni par personne, et les dossiers sont perdus avec elle. Utilisez au moins quatre mots sans rapport&#xa0;: une phrase facile à deviner est refusée.</translation>
    </message>
    <message>
        <source>A namesake was left</source>
        <translation>Un homonyme a été conservé</translation>
    </message>
    <message>
        <source>A new patient will be created.</source>
        <translation>Un nouveau patient sera créé.</translation>
    </message>
    <message>
        <source>A newer edition was recognised</source>
        <translation>Une édition plus récente a été reconnue</translation>
    </message>
    <message>
        <source>A note for the reviewer. Leave out patients’ names.</source>
        <translation>Une note pour le relecteur. Sans nom de patient.</translation>
    </message>
    <message>
        <source>A pack carries documents to another computer, ready to answer. It never holds your history, settings or patients.</source>
        <translation>Un paquet transporte des documents vers un autre ordinateur, prêts à répondre. Il ne contient jamais votre historique, vos paramètres ni vos patients.</translation>
    </message>
    <message>
        <source>A question needs 2 to {most} options, and this has {count}.</source>
        <translation>Une question doit avoir de 2 à {most} options, et celle-ci en a {count}.</translation>
    </message>
    <message>
        <source>A question, a drug or a condition</source>
        <translation>Question, médicament, pathologie</translation>
    </message>
    <message>
        <source>A source below is in {sources}, which Vade can search but cannot read clinically, so nothing is marked or calculated. Read the source itself.</source>
        <translation>Une source ci-dessous est en {sources}. Vade peut y chercher, mais sans interprétation clinique&#xa0;: rien n’est marqué ni calculé. Lisez la source elle-même.</translation>
    </message>
    <message>
        <source>A source’s pages have a zoom of their own.</source>
        <translation>Les pages d’une source ont leur propre zoom.</translation>
    </message>
    <message>
        <source>A test question is one whose right answer you know. Write those that matter most in your clinic, or make them from marked answers.</source>
        <translation>Une question test est une question dont vous connaissez la bonne réponse. Écrivez celles qui comptent le plus dans votre pratique, ou créez-les à partir de réponses évaluées.</translation>
    </message>
    <message>
        <source>A topic has at most {most} characters. Name only its subject.</source>
        <translation>Un sujet compte au plus {most} caractères. N’en donnez que l’essentiel.</translation>
    </message>
    <message>
        <source>A topic needs a subject, such as “zinc for diarrhoea in children”.</source>
        <translation>Il faut un sujet, comme «&#xa0;zinc et diarrhée de l’enfant&#xa0;».</translation>
    </message>
    <message>
        <source>A vault that a restore replaced holds someone of the same name, with none of the same files. That may be another person, so they were left in:</source>
        <translation>Un coffre remplacé par une restauration contient une personne du même nom, sans aucun fichier en commun. Il peut s’agir de quelqu’un d’autre&#xa0;; elle a donc été laissée dans&#xa0;:</translation>
    </message>
    <message>
        <source>A vault that a restore replaced may hold what you erased, but your passphrase does not open it. Give the passphrase that it had then. Its other patients stay.</source>
        <translation>Un coffre remplacé par une restauration contient peut-être ce que vous avez effacé, mais votre phrase secrète ne l’ouvre pas. Saisissez celle qu’il avait alors. Ses autres patients sont conservés.</translation>
    </message>
    <message>
        <source>A warning for {drug} names {trait}{page}: read it first.</source>
        <translation>Une mise en garde pour {drug} mentionne «&#xa0;{trait}&#xa0;»{page}&#xa0;: lisez-la d’abord.</translation>
    </message>
    <message>
        <source>About Vade</source>
        <translation>À propos de Vade</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Accept these results as the new normal</source>
        <translation>Accepter ces résultats comme nouvelle référence</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add a fact</source>
        <translation>Ajouter une donnée</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Ajouter un dossier</translation>
    </message>
    <message>
        <source>Add a folder (Ctrl+Shift+O)</source>
        <translation>Ajouter un dossier (Ctrl+Maj+O)</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Ajouter une note</translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation>Ajouter une note…</translation>
    </message>
    <message>
        <source>Add a patient</source>
        <translation>Ajouter un patient</translation>
    </message>
    <message>
        <source>Add a patient and type or paste a note, or drop their files (text, Word, PDF or FHIR) on this screen. They go into the encrypted vault, never into your library.</source>
        <translation>Ajoutez un patient et tapez ou collez une note, ou déposez ses fichiers (texte, Word, PDF ou FHIR) sur cet écran. Ils vont dans le coffre chiffré, jamais dans votre bibliothèque.</translation>
    </message>
    <message>
        <source>Add anyway</source>
        <translation>Ajouter quand même</translation>
    </message>
    <message>
        <source>Add as a teaching case…</source>
        <translation>Ajouter comme cas d’étude…</translation>
    </message>
    <message>
        <source>Add documents…</source>
        <translation>Ajouter des documents…</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>Ajouter des fichiers</translation>
    </message>
    <message>
        <source>Add files (Ctrl+O)</source>
        <translation>Ajouter des fichiers (Ctrl+O)</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Ajouter des fichiers…</translation>
    </message>
    <message>
        <source>Add folder…</source>
        <translation>Ajouter un dossier…</translation>
    </message>
    <message>
        <source>Add it to their own record, unless it is the same person.</source>
        <translation>Ajoutez-le au dossier de cette personne, sauf s’il s’agit de la même.</translation>
    </message>
    <message>
        <source>Add one in your computer’s settings, or save a PDF and print that elsewhere.</source>
        <translation>Ajoutez-en une dans les paramètres de votre ordinateur, ou enregistrez un PDF et imprimez-le ailleurs.</translation>
    </message>
    <message>
        <source>Add patient (Ctrl+N)</source>
        <translation>Ajouter un patient (Ctrl+N)</translation>
    </message>
    <message>
        <source>Add patient…</source>
        <translation>Ajouter un patient…</translation>
    </message>
    <message>
        <source>Add these to the record of {name}, though they give another name or date of birth? Their weights, allergies and medicines will count as this patient’s.

{files}</source>
        <translation>Les ajouter au dossier de {name}, bien qu’ils portent un autre nom ou une autre date de naissance&#xa0;? Leurs poids, allergies et médicaments seront attribués à ce patient.

{files}</translation>
    </message>
    <message>
        <source>Add to the vault</source>
        <translation>Ajouter au coffre</translation>
    </message>
    <message>
        <source>Add your first patient…</source>
        <translation>Ajouter un premier patient…</translation>
    </message>
    <message numerus="yes">
        <source>Add {n} card</source>
        <comment>Add {n} cards</comment>
        <translation>
            <numerusform>Ajouter {n} carte</numerusform>
            <numerusform>Ajouter {n} cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Ajouté</translation>
    </message>
    <message numerus="yes">
        <source>Added {n} document</source>
        <comment>Added {n} documents</comment>
        <translation>
            <numerusform>{n} document ajouté</numerusform>
            <numerusform>{n} documents ajoutés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added {n} file to the vault.</source>
        <comment>Added {n} files to the vault.</comment>
        <translation>
            <numerusform>{n} fichier ajouté au coffre.</numerusform>
            <numerusform>{n} fichiers ajoutés au coffre.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added {n} file.</source>
        <comment>Added {n} files.</comment>
        <translation>
            <numerusform>{n} fichier ajouté.</numerusform>
            <numerusform>{n} fichiers ajoutés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Adding documents</source>
        <translation>Ajout des documents</translation>
    </message>
    <message>
        <source>Adding from watched folders</source>
        <translation>Ajout depuis les dossiers surveillés</translation>
    </message>
    <message>
        <source>Adding the sample</source>
        <translation>Ajout de l’exemple</translation>
    </message>
    <message>
        <source>Adding to the vault</source>
        <translation>Ajout au coffre</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Adult dose</source>
        <translation>Dose adulte</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avancé</translation>
    </message>
    <message>
        <source>Adverse effects</source>
        <translation>Effets indésirables</translation>
    </message>
    <message>
        <source>Advice against</source>
        <translation>Déconseillé</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>À revoir</translation>
    </message>
    <message>
        <source>Age not in the record</source>
        <translation>Âge absent du dossier</translation>
    </message>
    <message>
        <source>Age: {age} ({day})</source>
        <translation>Âge&#xa0;: {age} ({day})</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Toutes les cartes</translation>
    </message>
    <message>
        <source>All changes</source>
        <translation>Tous les changements</translation>
    </message>
    <message>
        <source>All documents</source>
        <translation>Tous les documents</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>All patients (Alt+Left)</source>
        <translation>Tous les patients (Alt+Gauche)</translation>
    </message>
    <message>
        <source>All questions</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>All studies</source>
        <translation>Toutes les études</translation>
    </message>
    <message>
        <source>All under “{heading}”</source>
        <translation>Tout sous «&#xa0;{heading}&#xa0;»</translation>
    </message>
    <message>
        <source>Allergies</source>
        <translation>Allergies</translation>
    </message>
    <message>
        <source>Allergies: {allergies}.</source>
        <translation>Allergies&#xa0;: {allergies}.</translation>
    </message>
    <message>
        <source>Allergy</source>
        <translation>Allergie</translation>
    </message>
    <message>
        <source>Allergy in the record: {name}</source>
        <translation>Allergie au dossier&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Allergy: {allergy}</source>
        <translation>Allergie&#xa0;: {allergy}</translation>
    </message>
    <message>
        <source>Allow this other computer</source>
        <translation>Autoriser cet autre ordinateur</translation>
    </message>
    <message>
        <source>Already a card: {words}</source>
        <translation>Déjà une carte&#xa0;: {words}</translation>
    </message>
    <message>
        <source>Also</source>
        <translation>Aussi</translation>
    </message>
    <message>
        <source>Also found; not the answer</source>
        <translation>Autre résultat&#xa0;; ce n’est pas la réponse</translation>
    </message>
    <message>
        <source>Also install its models ({size})</source>
        <translation>Installer aussi ses modèles ({size})</translation>
    </message>
    <message>
        <source>Also keep to the limit {words}.</source>
        <translation>Respectez aussi la limite {words}.</translation>
    </message>
    <message>
        <source>Also:</source>
        <translation>Aussi&#xa0;:</translation>
    </message>
    <message>
        <source>Amharic</source>
        <translation>amharique</translation>
    </message>
    <message>
        <source>An earlier Vade read it, and may have taken in struck or hidden text.</source>
        <translation>Une ancienne version de Vade l’a lu et a pu retenir du texte barré ou masqué.</translation>
    </message>
    <message>
        <source>Anki decks</source>
        <translation>Paquets Anki</translation>
    </message>
    <message>
        <source>Another Vade is adding to the library in {folder}. Wait for it to finish, or close it. You can search and ask meanwhile.</source>
        <translation>Un autre Vade ajoute des documents à la bibliothèque dans {folder}. Attendez qu’il ait fini, ou fermez-le. Vous pouvez chercher et poser des questions entre-temps.</translation>
    </message>
    <message>
        <source>Another entry disagrees</source>
        <translation>Une autre entrée la contredit</translation>
    </message>
    <message>
        <source>Another source</source>
        <translation>Autre source</translation>
    </message>
    <message>
        <source>Another source in the library warns of it with {drug}.</source>
        <translation>Une autre source de la bibliothèque met en garde contre son association avec {drug}.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Answered with a wrong quote</source>
        <translation>Réponse avec une citation erronée</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Réponses</translation>
    </message>
    <message>
        <source>Answers from your own documents, offline.</source>
        <translation>Des réponses tirées de vos documents, hors ligne.</translation>
    </message>
    <message>
        <source>Answers now come from the newer one. {why}</source>
        <translation>Les réponses viennent désormais de la plus récente. {why}</translation>
    </message>
    <message>
        <source>Answers over time</source>
        <translation>Évolution des réponses</translation>
    </message>
    <message>
        <source>Answers that you mark wrong or unsafe in Ask (Ctrl+M) wait here.</source>
        <translation>Les réponses que vous jugez fausses ou dangereuses dans Demander (Ctrl+M) attendent ici.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>arabe</translation>
    </message>
    <message>
        <source>As set in the Library</source>
        <translation>Défini dans la Bibliothèque</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Demander</translation>
    </message>
    <message>
        <source>Ask about this patient</source>
        <translation>Poser une question sur ce patient</translation>
    </message>
    <message>
        <source>Ask about {name}</source>
        <translation>Question sur {name}</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>Redemander</translation>
    </message>
    <message>
        <source>Ask for this patient</source>
        <translation>Demander pour ce patient</translation>
    </message>
    <message>
        <source>Ask questions of this document alone (Ctrl+K)</source>
        <translation>Interroger ce seul document (Ctrl+K)</translation>
    </message>
    <message>
        <source>Ask this document</source>
        <translation>Interroger ce document</translation>
    </message>
    <message>
        <source>Ask without naming it to search your other sources.</source>
        <translation>Posez la question sans la nommer pour chercher dans vos autres sources.</translation>
    </message>
    <message numerus="yes">
        <source>Ask your {n} document</source>
        <comment>Ask your {n} documents</comment>
        <translation>
            <numerusform>Interrogez {n} document</numerusform>
            <numerusform>Interrogez vos {n} documents</numerusform>
        </translation>
    </message>
    <message>
        <source>Asked again just now, it is handled rightly.</source>
        <translation>Reposée à l’instant, la question est bien traitée.</translation>
    </message>
    <message>
        <source>Asked as: {question}</source>
        <translation>Question posée&#xa0;: {question}</translation>
    </message>
    <message>
        <source>Asking for: {what}. Change it</source>
        <translation>Objet de la question&#xa0;: {what}. Modifier</translation>
    </message>
    <message>
        <source>Asking it again…</source>
        <translation>Question reposée…</translation>
    </message>
    <message>
        <source>Authors</source>
        <translation>Auteurs</translation>
    </message>
    <message>
        <source>BMI</source>
        <translation>IMC</translation>
    </message>
    <message>
        <source>Back (Alt+Left)</source>
        <translation>Retour (Alt+Gauche)</translation>
    </message>
    <message>
        <source>Back to documents</source>
        <translation>Retour aux documents</translation>
    </message>
    <message>
        <source>Back to the highlight (Ctrl+J)</source>
        <translation>Revenir au surlignage (Ctrl+J)</translation>
    </message>
    <message>
        <source>Back up the library…</source>
        <translation>Sauvegarder la bibliothèque…</translation>
    </message>
    <message>
        <source>Backed up, but not the patients</source>
        <translation>Sauvegarde faite, mais sans les patients</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>Backups made before now still open with the old passphrase.</source>
        <translation>Les sauvegardes déjà faites s’ouvrent toujours avec l’ancienne phrase secrète.</translation>
    </message>
    <message>
        <source>Begins earlier: open there</source>
        <translation>Commence plus haut&#xa0;: ouvrir</translation>
    </message>
    <message>
        <source>Bengali</source>
        <translation>bengali</translation>
    </message>
    <message>
        <source>Beside the document</source>
        <translation>À côté du document</translation>
    </message>
    <message>
        <source>Best supported: {label}. {text}</source>
        <translation>La mieux étayée&#xa0;: {label}. {text}</translation>
    </message>
    <message>
        <source>Bin</source>
        <translation>Corbeille</translation>
    </message>
    <message>
        <source>Bin ({n})</source>
        <translation>Corbeille ({n})</translation>
    </message>
    <message>
        <source>Blood pressure</source>
        <translation>Pression artérielle</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Ajouter un signet</translation>
    </message>
    <message>
        <source>Bookmark a line, or make cards of it</source>
        <translation>Mettre un signet sur une ligne, ou en faire des cartes</translation>
    </message>
    <message>
        <source>Bookmark or make cards</source>
        <translation>Ajouter un signet ou créer des cartes</translation>
    </message>
    <message>
        <source>Bookmarked. Change it, or make cards</source>
        <translation>Signet ajouté. Le modifier ou créer des cartes</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Signets</translation>
    </message>
    <message>
        <source>Born: [[date of birth]]</source>
        <translation>Naissance&#xa0;: [[date de naissance]]</translation>
    </message>
    <message>
        <source>Born: {day}</source>
        <translation>Naissance&#xa0;: {day}</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>Both lists together</source>
        <translation>Les deux listes réunies</translation>
    </message>
    <message>
        <source>Boxed warning</source>
        <translation>Mise en garde encadrée</translation>
    </message>
    <message>
        <source>By elimination: the library supports every option but {label}. It does not say that {label} is false.</source>
        <translation>Par élimination&#xa0;: la bibliothèque étaye toutes les options sauf {label}. Elle ne dit pas que {label} est fausse.</translation>
    </message>
    <message>
        <source>CSV, for a spreadsheet</source>
        <translation>CSV, pour un tableur</translation>
    </message>
    <message>
        <source>Calculated, not quoted{origin}</source>
        <translation>Calculé, et non cité{origin}</translation>
    </message>
    <message>
        <source>Calculation</source>
        <translation>Calcul</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Cannot keep a library in {folder}: {cause}. Choose another folder.</source>
        <translation>Impossible de garder une bibliothèque dans {folder}&#xa0;: {cause}. Choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>Cannot restore into {library}</source>
        <translation>Impossible de restaurer dans {library}</translation>
    </message>
    <message>
        <source>Cannot write to the library in {folder}: {cause}. Check that the disk has free space and is not read-only, then try again. What had been added is kept.</source>
        <translation>Impossible d’écrire dans la bibliothèque dans {folder}&#xa0;: {cause}. Vérifiez que le disque a de la place et n’est pas en lecture seule, puis réessayez. Ce qui a été ajouté est conservé.</translation>
    </message>
    <message>
        <source>Cannot write {file}</source>
        <translation>Impossible d’écrire {file}</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Card {number}</source>
        <translation>Carte {number}</translation>
    </message>
    <message>
        <source>Care</source>
        <translation>Soins</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Cas</translation>
    </message>
    <message>
        <source>Case report</source>
        <translation>Cas clinique</translation>
    </message>
    <message>
        <source>Case: {facts}</source>
        <translation>Cas&#xa0;: {facts}</translation>
    </message>
    <message>
        <source>Case: {fact}. Change it or strike it out</source>
        <translation>Cas&#xa0;: {fact}. Modifier ou rayer</translation>
    </message>
    <message>
        <source>Caution {number}</source>
        <translation>Mise en garde {number}</translation>
    </message>
    <message>
        <source>Cautions</source>
        <translation>Mises en garde</translation>
    </message>
    <message>
        <source>Cautions from your library, not a complete list</source>
        <translation>Mises en garde de votre bibliothèque, liste non exhaustive</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Changer</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Changer</translation>
    </message>
    <message>
        <source>Change the embedder</source>
        <translation>Changer d’encodeur</translation>
    </message>
    <message>
        <source>Change the passphrase</source>
        <translation>Changer la phrase secrète</translation>
    </message>
    <message>
        <source>Change the passphrase…</source>
        <translation>Changer la phrase secrète…</translation>
    </message>
    <message>
        <source>Change the reranker</source>
        <translation>Changer de reclasseur</translation>
    </message>
    <message>
        <source>Change the search, or choose another collection.</source>
        <translation>Modifiez la recherche ou choisissez une autre collection.</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modifié</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Changements</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Chapters and recommendations</source>
        <translation>Chapitres et recommandations</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Check (Ctrl+Enter)</source>
        <translation>Vérifier (Ctrl+Entrée)</translation>
    </message>
    <message>
        <source>Check a statement</source>
        <translation>Vérifier une affirmation</translation>
    </message>
    <message>
        <source>Check the source: {words}</source>
        <translation>Vérifiez la source&#xa0;: {words}</translation>
    </message>
    <message>
        <source>Check them</source>
        <translation>Les vérifier</translation>
    </message>
    <message>
        <source>Check what the record says of {name}: “{text}”</source>
        <translation>Vérifiez ce que le dossier dit de {name}&#xa0;: «&#xa0;{text}&#xa0;»</translation>
    </message>
    <message>
        <source>Checked as the statement “{text}” {reason}</source>
        <translation>Vérifié sous forme d’affirmation&#xa0;: «&#xa0;{text}&#xa0;» {reason}</translation>
    </message>
    <message>
        <source>Checked only by its words, as no known drug: {names}.</source>
        <translation>Vérifié seulement d’après ses mots, faute d’être un médicament connu&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>Checked sentences</source>
        <translation>Phrases vérifiées</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Vérification</translation>
    </message>
    <message>
        <source>Checking files</source>
        <translation>Vérification des fichiers</translation>
    </message>
    <message>
        <source>Checking that copies are complete</source>
        <translation>Vérification de l’intégrité des copies</translation>
    </message>
    <message>
        <source>Checking the medicines</source>
        <translation>Vérification des médicaments</translation>
    </message>
    <message>
        <source>Checking the writer</source>
        <translation>Vérification du rédacteur</translation>
    </message>
    <message>
        <source>Checking watched files</source>
        <translation>Vérification des fichiers surveillés</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Checking… {done} of {total} done</source>
        <translation>Vérification… {done} sur {total}</translation>
    </message>
    <message>
        <source>Child dose</source>
        <translation>Dose enfant</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>chinois</translation>
    </message>
    <message>
        <source>Choose a backup</source>
        <translation>Choisissez une sauvegarde</translation>
    </message>
    <message>
        <source>Choose a pack</source>
        <translation>Choisissez un paquet</translation>
    </message>
    <message>
        <source>Choose a passage to see it on its page.</source>
        <translation>Choisissez un passage pour le voir sur sa page.</translation>
    </message>
    <message>
        <source>Choose a question set (for BEIR, its queries.jsonl)</source>
        <translation>Choisissez un jeu de questions (pour BEIR, son queries.jsonl)</translation>
    </message>
    <message>
        <source>Choose a writer</source>
        <translation>Choisissez un rédacteur</translation>
    </message>
    <message>
        <source>Choose another edition of {name}</source>
        <translation>Choisissez une autre édition de {name}</translation>
    </message>
    <message>
        <source>Choose the correct passage…</source>
        <translation>Choisir le bon passage…</translation>
    </message>
    <message>
        <source>Choose the date</source>
        <translation>Choisir la date</translation>
    </message>
    <message>
        <source>Choosing</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Choosing an option</source>
        <translation>Choix d’une option</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Clear filters</source>
        <translation>Effacer les filtres</translation>
    </message>
    <message>
        <source>Clear history</source>
        <translation>Effacer l’historique</translation>
    </message>
    <message>
        <source>Clear the history</source>
        <translation>Effacer l’historique</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Close find</source>
        <translation>Fermer la recherche</translation>
    </message>
    <message>
        <source>Close in meaning</source>
        <translation>Proche par le sens</translation>
    </message>
    <message>
        <source>Close the letter? Your changes have not been saved, and will be lost.</source>
        <translation>Fermer la lettre&#xa0;? Vos modifications ne sont pas enregistrées et seront perdues.</translation>
    </message>
    <message>
        <source>Close the note? It has not been saved, and will be lost.</source>
        <translation>Fermer la note&#xa0;? Elle n’est pas enregistrée et sera perdue.</translation>
    </message>
    <message>
        <source>Close the source</source>
        <translation>Fermer la source</translation>
    </message>
    <message>
        <source>Closest section {number}</source>
        <translation>Section la plus proche {number}</translation>
    </message>
    <message>
        <source>Closest sections · these are not an answer</source>
        <translation>Sections les plus proches · ce n’est pas une réponse</translation>
    </message>
    <message>
        <source>Closing words:</source>
        <translation>Derniers mots&#xa0;:</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Collection</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Collections</translation>
    </message>
    <message>
        <source>Collections of the selected documents</source>
        <translation>Collections des documents sélectionnés</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparaison…</translation>
    </message>
    <message>
        <source>Conclusion:</source>
        <translation>Conclusion&#xa0;:</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Pathologie</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirmer</translation>
    </message>
    <message>
        <source>Confirm the link</source>
        <translation>Confirmer le lien</translation>
    </message>
    <message numerus="yes">
        <source>Confirm {n} link</source>
        <comment>Confirm all {n} links</comment>
        <translation>
            <numerusform>Confirmer {n} lien</numerusform>
            <numerusform>Confirmer les {n} liens</numerusform>
        </translation>
    </message>
    <message>
        <source>Contents</source>
        <comment>what a pack holds</comment>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Contents of {source}</source>
        <translation>Sommaire de {source}</translation>
    </message>
    <message>
        <source>Continued: {source}</source>
        <translation>Suite&#xa0;: {source}</translation>
    </message>
    <message>
        <source>Contradicted</source>
        <translation>Contredit</translation>
    </message>
    <message>
        <source>Contraindication</source>
        <translation>Contre-indication</translation>
    </message>
    <message>
        <source>Contraindications</source>
        <translation>Contre-indications</translation>
    </message>
    <message>
        <source>Contraindications and cautions</source>
        <translation>Contre-indications et mises en garde</translation>
    </message>
    <message>
        <source>Convert it to EPUB, for example with Calibre.</source>
        <translation>Convertissez-le en EPUB, par exemple avec Calibre.</translation>
    </message>
    <message>
        <source>Converting {title}</source>
        <translation>Conversion de {title}</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copy (Ctrl+Shift+C)</source>
        <translation>Copier (Ctrl+Maj+C)</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Copy with its citation (Ctrl+C)</source>
        <translation>Copier avec la référence (Ctrl+C)</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Copie en cours</translation>
    </message>
    <message>
        <source>Copying files</source>
        <translation>Copie des fichiers</translation>
    </message>
    <message>
        <source>Copying originals</source>
        <translation>Copie des originaux</translation>
    </message>
    <message>
        <source>Copying the database</source>
        <translation>Copie de la base de données</translation>
    </message>
    <message>
        <source>Could not be checked</source>
        <translation>Vérification impossible</translation>
    </message>
    <message>
        <source>Count as right</source>
        <translation>Compter comme correcte</translation>
    </message>
    <message>
        <source>Count this as a right answer from now on?

{headings}
“{quote}”</source>
        <translation>Compter désormais ceci comme une bonne réponse&#xa0;?

{headings}
«&#xa0;{quote}&#xa0;»</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Pays</translation>
    </message>
    <message>
        <source>Country not stated</source>
        <translation>Pays non précisé</translation>
    </message>
    <message>
        <source>Create the vault</source>
        <translation>Créer le coffre</translation>
    </message>
    <message>
        <source>Create your patient vault</source>
        <translation>Créez votre coffre de patients</translation>
    </message>
    <message>
        <source>Current medicine: {name}.</source>
        <translation>Traitement en cours&#xa0;: {name}.</translation>
    </message>
    <message>
        <source>Current medicines</source>
        <translation>Traitement en cours</translation>
    </message>
    <message>
        <source>DOI</source>
        <translation>DOI</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Date: {day}</source>
        <translation>Date&#xa0;: {day}</translation>
    </message>
    <message>
        <source>Day and month could be either way round in {files}: {shown} may mean {other}.</source>
        <translation>Le jour et le mois pourraient être inversés dans {files}&#xa0;: {shown} peut signifier {other}.</translation>
    </message>
    <message>
        <source>Dear colleague,</source>
        <translation>Chère consœur, cher confrère,</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Décider</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Abstentions</translation>
    </message>
    <message>
        <source>Declined when it should</source>
        <translation>Abstention à raison</translation>
    </message>
    <message>
        <source>Declines</source>
        <translation>Abstentions</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete collection</source>
        <translation>Supprimer la collection</translation>
    </message>
    <message>
        <source>Delete every run of {name}? Its file stays.</source>
        <translation>Supprimer toutes les exécutions de {name}&#xa0;? Son fichier est conservé.</translation>
    </message>
    <message>
        <source>Delete every saved question and answer? Your documents stay.</source>
        <translation>Supprimer toutes les questions et réponses enregistrées&#xa0;? Vos documents sont conservés.</translation>
    </message>
    <message>
        <source>Delete everywhere</source>
        <translation>Supprimer partout</translation>
    </message>
    <message>
        <source>Delete from Quality too?</source>
        <translation>Supprimer aussi de Qualité&#xa0;?</translation>
    </message>
    <message>
        <source>Delete its runs</source>
        <translation>Supprimer ses exécutions</translation>
    </message>
    <message>
        <source>Delete mark</source>
        <translation>Supprimer l’évaluation</translation>
    </message>
    <message>
        <source>Delete question</source>
        <translation>Supprimer la question</translation>
    </message>
    <message>
        <source>Delete runs</source>
        <translation>Supprimer les exécutions</translation>
    </message>
    <message>
        <source>Delete the collection “{name}”? Its documents stay in your library.</source>
        <translation>Supprimer la collection «&#xa0;{name}&#xa0;»&#xa0;? Ses documents restent dans votre bibliothèque.</translation>
    </message>
    <message>
        <source>Delete this card</source>
        <translation>Supprimer cette carte</translation>
    </message>
    <message>
        <source>Delete this card and its reviews?</source>
        <translation>Supprimer cette carte et ses révisions&#xa0;?</translation>
    </message>
    <message>
        <source>Delete this collection…</source>
        <translation>Supprimer cette collection…</translation>
    </message>
    <message>
        <source>Delete this mark and its note?</source>
        <translation>Supprimer cette évaluation et sa note&#xa0;?</translation>
    </message>
    <message>
        <source>Delete this review</source>
        <translation>Supprimer cette revue</translation>
    </message>
    <message>
        <source>Delete this review, with your choices of studies? Its papers stay in the library.</source>
        <translation>Supprimer cette revue, avec votre choix d’études&#xa0;? Ses articles restent dans la bibliothèque.</translation>
    </message>
    <message>
        <source>Delete this test question?</source>
        <translation>Supprimer cette question test&#xa0;?</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Niée</translation>
    </message>
    <message>
        <source>Denied or ruled out</source>
        <translation>Nié ou exclu</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Type d’étude</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Details of the selection</source>
        <translation>Détails de la sélection</translation>
    </message>
    <message>
        <source>Diastolic blood pressure</source>
        <translation>Pression artérielle diastolique</translation>
    </message>
    <message>
        <source>Died: {day}</source>
        <translation>Décès&#xa0;: {day}</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Dismiss the report</source>
        <translation>Fermer le rapport</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Affichage</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Documents</translation>
    </message>
    <message>
        <source>Documents in the bin</source>
        <translation>Documents de la corbeille</translation>
    </message>
    <message>
        <source>Documents taken out, which go to the receiver&apos;s bin: {count}.</source>
        <translation>Documents retirés, qui iront dans la corbeille du destinataire&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Documents that look like a patient’s record</source>
        <translation>Documents qui ressemblent à un dossier de patient</translation>
    </message>
    <message>
        <source>Documents you remove wait here.</source>
        <translation>Les documents que vous retirez attendent ici.</translation>
    </message>
    <message>
        <source>Does Vade work on your documents?</source>
        <translation>Vade fonctionne-t-il sur vos documents&#xa0;?</translation>
    </message>
    <message>
        <source>Does not mention: {words}</source>
        <translation>Ne mentionne pas&#xa0;: {words}</translation>
    </message>
    <message>
        <source>Does not name the drug</source>
        <translation>Ne nomme pas le médicament</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Download {size}</source>
        <translation>Télécharger {size}</translation>
    </message>
    <message>
        <source>Downloading {title} ({size})</source>
        <translation>Téléchargement de {title} ({size})</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Version provisoire</translation>
    </message>
    <message>
        <source>Drafted from the record by rules, which can miss things. Read all of it. A saved file is not encrypted.</source>
        <translation>Préparée à partir du dossier par des règles, qui peuvent omettre des éléments. Relisez-la en entier. Un fichier enregistré n’est pas chiffré.</translation>
    </message>
    <message>
        <source>Drawing the pages</source>
        <translation>Dessin des pages</translation>
    </message>
    <message>
        <source>Drop files or folders on this window: PDF, Word, PowerPoint, EPUB, web pages, spreadsheets, photos of pages, PubMed exports and more.</source>
        <translation>Déposez des fichiers ou des dossiers sur cette fenêtre&#xa0;: PDF, Word, PowerPoint, EPUB, pages web, tableurs, photos de pages, exports PubMed, etc.</translation>
    </message>
    <message>
        <source>Drop this patient’s notes (text, Word or PDF) or FHIR bundle here.</source>
        <translation>Déposez ici les notes (texte, Word ou PDF) ou le bundle FHIR de ce patient.</translation>
    </message>
    <message>
        <source>Drop to add to the encrypted vault</source>
        <translation>Déposez pour ajouter au coffre chiffré</translation>
    </message>
    <message>
        <source>Drop to add to the record of {name}</source>
        <translation>Déposez pour ajouter au dossier de {name}</translation>
    </message>
    <message>
        <source>Drop to add to your library</source>
        <translation>Déposez pour ajouter à votre bibliothèque</translation>
    </message>
    <message>
        <source>Drop to add to {name}</source>
        <translation>Déposez pour ajouter à {name}</translation>
    </message>
    <message>
        <source>Drug</source>
        <translation>Médicament</translation>
    </message>
    <message>
        <source>Due in {interval}</source>
        <translation>À réviser dans {interval}</translation>
    </message>
    <message>
        <source>Due now</source>
        <translation>À réviser maintenant</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>néerlandais</translation>
    </message>
    <message>
        <source>Each of {options} is contradicted.</source>
        <translation>Chacune des options {options} est contredite.</translation>
    </message>
    <message>
        <source>Each of {options} is supported.</source>
        <translation>Chacune des options {options} est étayée.</translation>
    </message>
    <message>
        <source>Earlier allergy in the record: {name}</source>
        <translation>Allergie ancienne au dossier&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Earlier passphrase</source>
        <translation>Ancienne phrase secrète</translation>
    </message>
    <message>
        <source>Earlier questions</source>
        <translation>Questions précédentes</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>Modifier la note</translation>
    </message>
    <message>
        <source>Edit the note</source>
        <translation>Modifier la note</translation>
    </message>
    <message>
        <source>Edit the note…</source>
        <translation>Modifier la note…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Empty the bin…</source>
        <translation>Vider la corbeille…</translation>
    </message>
    <message>
        <source>Emptying the bin</source>
        <translation>Vidage de la corbeille</translation>
    </message>
    <message>
        <source>End a word with * to take any ending, as in transfus*.</source>
        <translation>Terminez un mot par * pour accepter toute terminaison, comme transfus*.</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Anglais</translation>
    </message>
    <message>
        <source>Enter your passphrase to see your patients.</source>
        <translation>Saisissez votre phrase secrète pour voir vos patients.</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Erase all…</source>
        <translation>Tout effacer…</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Effacer définitivement</translation>
    </message>
    <message>
        <source>Erase from an earlier vault too?</source>
        <translation>Effacer aussi d’un ancien coffre&#xa0;?</translation>
    </message>
    <message>
        <source>Erase the libraries that restores have replaced? Documents, edits and history that are only there will be lost.</source>
        <translation>Effacer les bibliothèques remplacées par des restaurations&#xa0;? Les documents, modifications et l’historique qui ne sont que là seront perdus.</translation>
    </message>
    <message>
        <source>Erase what restores have replaced…</source>
        <translation>Effacer ce que les restaurations ont remplacé…</translation>
    </message>
    <message>
        <source>Erase {name} from the library and from saved answers? This cannot be undone. The files you added from, and your backups, are not touched.</source>
        <translation>Effacer {name} de la bibliothèque et des réponses enregistrées&#xa0;? C’est irréversible. Les fichiers d’origine et vos sauvegardes ne sont pas touchés.</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>Effacer…</translation>
    </message>
    <message>
        <source>Erasing from the library</source>
        <translation>Effacement dans la bibliothèque</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Errors and wrong quotes</source>
        <translation>Erreurs et mauvaises citations</translation>
    </message>
    <message>
        <source>Errors over time</source>
        <translation>Évolution des erreurs</translation>
    </message>
    <message>
        <source>Estimated from this conclusion.</source>
        <translation>Estimé d’après cette conclusion.</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Preuve</translation>
    </message>
    <message>
        <source>Evidence level</source>
        <translation>Niveau de preuve</translation>
    </message>
    <message>
        <source>Evidence table</source>
        <translation>Tableau des preuves</translation>
    </message>
    <message>
        <source>Evidence table ({n})</source>
        <translation>Tableau des preuves ({n})</translation>
    </message>
    <message>
        <source>Exclude this study</source>
        <translation>Exclure cette étude</translation>
    </message>
    <message>
        <source>Excluded by you</source>
        <translation>Exclue par vous</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Export a pack</source>
        <translation>Exporter un paquet</translation>
    </message>
    <message>
        <source>Export a pack…</source>
        <translation>Exporter un paquet…</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>Exporter un rapport</translation>
    </message>
    <message>
        <source>Export a report…</source>
        <translation>Exporter un rapport…</translation>
    </message>
    <message>
        <source>Export the references as RIS.</source>
        <translation>Exportez les références en RIS.</translation>
    </message>
    <message>
        <source>Export the review</source>
        <translation>Exporter la revue</translation>
    </message>
    <message>
        <source>Export to Anki</source>
        <translation>Exporter vers Anki</translation>
    </message>
    <message>
        <source>Export to Anki…</source>
        <translation>Exporter vers Anki…</translation>
    </message>
    <message>
        <source>Export without identifiers</source>
        <translation>Exporter sans identifiants</translation>
    </message>
    <message>
        <source>Export without identifiers…</source>
        <translation>Exporter sans identifiants…</translation>
    </message>
    <message>
        <source>Export {name} without identifiers</source>
        <translation>Exporter {name} sans identifiants</translation>
    </message>
    <message>
        <source>Exporting the pack</source>
        <translation>Export du paquet</translation>
    </message>
    <message>
        <source>Exporting the review</source>
        <translation>Export de la revue</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Expression of concern</source>
        <translation>Réserves de l’éditeur</translation>
    </message>
    <message>
        <source>FHIR bundle</source>
        <translation>Bundle FHIR</translation>
    </message>
    <message>
        <source>Family history</source>
        <translation>Antécédents familiaux</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>Files ({n})</source>
        <translation>Fichiers ({n})</translation>
    </message>
    <message>
        <source>Files that could not be read</source>
        <translation>Fichiers qui n’ont pas pu être lus</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtres</translation>
    </message>
    <message>
        <source>Filters (Ctrl+Shift+F)</source>
        <translation>Filtres (Ctrl+Maj+F)</translation>
    </message>
    <message>
        <source>Filters ({n})</source>
        <translation>Filtres ({n})</translation>
    </message>
    <message>
        <source>Filters were on, so only this was searched: {conditions}.</source>
        <translation>Des filtres étaient actifs&#xa0;; la recherche s’est limitée à&#xa0;: {conditions}.</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Final order</source>
        <translation>Ordre final</translation>
    </message>
    <message>
        <source>Find a heading</source>
        <translation>Chercher un titre</translation>
    </message>
    <message>
        <source>Find a patient</source>
        <translation>Chercher un patient</translation>
    </message>
    <message>
        <source>Find alone:</source>
        <translation>Chercher seul&#xa0;:</translation>
    </message>
    <message>
        <source>Find every mention of {words}</source>
        <translation>Trouver chaque mention de {words}</translation>
    </message>
    <message>
        <source>Find exact words in every document (Ctrl+Enter)</source>
        <translation>Trouver les mots exacts dans tous les documents (Ctrl+Entrée)</translation>
    </message>
    <message>
        <source>Find in the source (Ctrl+F)</source>
        <translation>Chercher dans la source (Ctrl+F)</translation>
    </message>
    <message>
        <source>Find in the timeline</source>
        <translation>Chercher dans la chronologie</translation>
    </message>
    <message>
        <source>Find in this document</source>
        <translation>Chercher dans ce document</translation>
    </message>
    <message>
        <source>Find in your notes</source>
        <translation>Chercher dans vos notes</translation>
    </message>
    <message>
        <source>Find something to learn</source>
        <translation>Trouvez de quoi apprendre</translation>
    </message>
    <message>
        <source>Find words</source>
        <translation>Mots exacts</translation>
    </message>
    <message>
        <source>Finding papers</source>
        <translation>Recherche des articles</translation>
    </message>
    <message>
        <source>Finding the words</source>
        <translation>Recherche des mots</translation>
    </message>
    <message>
        <source>Finding the words…</source>
        <translation>Recherche des mots…</translation>
    </message>
    <message>
        <source>Finding…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>Finds passages (embedder)</source>
        <translation>Trouve les passages (encodeur)</translation>
    </message>
    <message>
        <source>First quote</source>
        <translation>Première citation</translation>
    </message>
    <message>
        <source>First quote is right</source>
        <translation>Première citation correcte</translation>
    </message>
    <message>
        <source>First section</source>
        <translation>Première section</translation>
    </message>
    <message>
        <source>First section is right</source>
        <translation>Première section correcte</translation>
    </message>
    <message>
        <source>First section is right, for</source>
        <translation>Première section correcte, pour</translation>
    </message>
    <message>
        <source>First sentence</source>
        <translation>Première phrase</translation>
    </message>
    <message>
        <source>First start</source>
        <translation>Premier démarrage</translation>
    </message>
    <message>
        <source>Fit the width (Ctrl+0)</source>
        <translation>Ajuster à la largeur (Ctrl+0)</translation>
    </message>
    <message>
        <source>Fold section {number}</source>
        <translation>Replier la section {number}</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>For animals</source>
        <translation>Usage vétérinaire</translation>
    </message>
    <message>
        <source>For other patients, or another route</source>
        <translation>Pour d’autres patients, ou une autre voie</translation>
    </message>
    <message>
        <source>For such a patient, or this route</source>
        <translation>Pour un tel patient, ou cette voie</translation>
    </message>
    <message>
        <source>For this weight or age</source>
        <translation>Pour ce poids ou cet âge</translation>
    </message>
    <message>
        <source>For trying Vade out and for tests. Too small to write useful answers.</source>
        <translation>Pour essayer Vade et pour les tests. Trop petit pour rédiger des réponses utiles.</translation>
    </message>
    <message>
        <source>For {side}: {note}</source>
        <translation>Pour {side}&#xa0;: {note}</translation>
    </message>
    <message>
        <source>Forward (Alt+Right)</source>
        <translation>Suivant (Alt+Droite)</translation>
    </message>
    <message>
        <source>Found by its meaning</source>
        <translation>Par le sens</translation>
    </message>
    <message>
        <source>Found by its words</source>
        <translation>Par les mots</translation>
    </message>
    <message>
        <source>Found in the first 10 (recall)</source>
        <translation>Trouvé dans les 10 premiers (rappel)</translation>
    </message>
    <message>
        <source>Found in {seconds} s</source>
        <translation>Trouvé en {seconds} s</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Français</translation>
    </message>
    <message>
        <source>From Vade, {date}. Read the source before you act on it.</source>
        <translation>Tiré de Vade, {date}. Lisez la source avant d’agir.</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>Depuis un dossier…</translation>
    </message>
    <message>
        <source>From the title</source>
        <translation>D’après le titre</translation>
    </message>
    <message>
        <source>From this patient’s record</source>
        <translation>Dans le dossier de ce patient</translation>
    </message>
    <message>
        <source>From two folders, as MedCPT…</source>
        <translation>Depuis deux dossiers, comme MedCPT…</translation>
    </message>
    <message>
        <source>From year</source>
        <translation>Depuis l’année</translation>
    </message>
    <message>
        <source>From your library</source>
        <translation>Dans votre bibliothèque</translation>
    </message>
    <message>
        <source>From {older} to {newer}</source>
        <translation>De {older} à {newer}</translation>
    </message>
    <message>
        <source>Full width</source>
        <translation>Pleine largeur</translation>
    </message>
    <message>
        <source>G6PD deficiency</source>
        <translation>déficit en G6PD</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>German</source>
        <translation>allemand</translation>
    </message>
    <message>
        <source>Give the name of one drug or condition, such as warfarin or malaria.</source>
        <translation>Donnez le nom d’un seul médicament ou d’une seule pathologie, comme warfarine ou paludisme.</translation>
    </message>
    <message>
        <source>Give the patient a name of at most {most} characters.</source>
        <translation>Donnez au patient un nom d’au plus {most} caractères.</translation>
    </message>
    <message>
        <source>Give today’s</source>
        <translation>Saisir la valeur du jour</translation>
    </message>
    <message>
        <source>Gives the kind of thing that is asked for</source>
        <translation>Donne le type d’information demandé</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Revenir en arrière</translation>
    </message>
    <message>
        <source>Go back to before the last restore?</source>
        <translation>Revenir avant la dernière restauration&#xa0;?</translation>
    </message>
    <message>
        <source>Go back to before the last restore…</source>
        <translation>Revenir avant la dernière restauration…</translation>
    </message>
    <message>
        <source>Goes on: open there</source>
        <translation>Continue&#xa0;: ouvrir la suite</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Correct</translation>
    </message>
    <message>
        <source>Good order (nDCG at 10)</source>
        <translation>Bon ordre (nDCG à 10)</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>Guide clinique</translation>
    </message>
    <message>
        <source>Haitian Creole</source>
        <translation>créole haïtien</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Has a correction</source>
        <translation>A un erratum</translation>
    </message>
    <message>
        <source>Has an update</source>
        <translation>A une mise à jour</translation>
    </message>
    <message>
        <source>Has it, with the lines round it</source>
        <translation>Le contient, avec les lignes voisines</translation>
    </message>
    <message>
        <source>Has what the question names</source>
        <translation>Contient ce que nomme la question</translation>
    </message>
    <message>
        <source>Hausa</source>
        <translation>haoussa</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Hidden. Untick what identifies nobody.</source>
        <translation>Masqués. Décochez ce qui n’identifie personne.</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Hide them</source>
        <translation>Les masquer</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Surligner</translation>
    </message>
    <message>
        <source>Highlight fits its quote</source>
        <translation>Surlignage conforme à la citation</translation>
    </message>
    <message>
        <source>Highlight it (H)</source>
        <translation>Surligner (H)</translation>
    </message>
    <message>
        <source>Highlight {number}</source>
        <translation>Surlignage {number}</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translation>hindi</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>How far on is the pregnancy?</source>
        <translation>Quel est l’âge gestationnel&#xa0;?</translation>
    </message>
    <message>
        <source>How old is the patient?</source>
        <translation>Quel est l’âge du patient&#xa0;?</translation>
    </message>
    <message>
        <source>How severe is it?</source>
        <translation>Quelle est la gravité&#xa0;?</translation>
    </message>
    <message>
        <source>How this was found</source>
        <translation>Comment cela a été trouvé</translation>
    </message>
    <message>
        <source>How this was found…</source>
        <translation>Comment cela a été trouvé…</translation>
    </message>
    <message>
        <source>Identifiers. Those ticked are hidden</source>
        <translation>Identifiants. Ceux qui sont cochés sont masqués</translation>
    </message>
    <message>
        <source>If two patients share a name, add a date of birth or a record number to it.</source>
        <translation>Si deux patients ont le même nom, ajoutez-y une date de naissance ou un numéro de dossier.</translation>
    </message>
    <message>
        <source>Implausible in the source: {faults}. Confirm it elsewhere.</source>
        <translation>Invraisemblable dans la source&#xa0;: {faults}. Vérifiez ailleurs.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Import a pack…</source>
        <translation>Importer un paquet…</translation>
    </message>
    <message>
        <source>Import a vocabulary</source>
        <translation>Importer un vocabulaire</translation>
    </message>
    <message>
        <source>Import a vocabulary…</source>
        <translation>Importer un vocabulaire…</translation>
    </message>
    <message>
        <source>Import “{title}”?</source>
        <translation>Importer «&#xa0;{title}&#xa0;»&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Imported {n} concept from {file}.</source>
        <comment>Imported {n} concepts from {file}.</comment>
        <translation>
            <numerusform>{n} concept importé de {file}.</numerusform>
            <numerusform>{n} concepts importés de {file}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Importing documents</source>
        <translation>Import des documents</translation>
    </message>
    <message>
        <source>Importing the pack</source>
        <translation>Import du paquet</translation>
    </message>
    <message>
        <source>Importing the vocabulary</source>
        <translation>Import du vocabulaire</translation>
    </message>
    <message>
        <source>In tablets or mL</source>
        <translation>En comprimés ou mL</translation>
    </message>
    <message>
        <source>In the bin</source>
        <translation>À la corbeille</translation>
    </message>
    <message>
        <source>In the record: {problem}. A warning for {drug} names it.</source>
        <translation>Au dossier&#xa0;: {problem}. Une mise en garde pour {drug} le mentionne.</translation>
    </message>
    <message>
        <source>In the source, that {sort} goes with another {other}.</source>
        <translation>Dans la source, cet élément ({sort}) se rapporte à autre chose ({other}).</translation>
    </message>
    <message>
        <source>In the source, that {sort} goes with something else.</source>
        <translation>Dans la source, cet élément ({sort}) se rapporte à autre chose.</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Utilisé</translation>
    </message>
    <message>
        <source>In {names}</source>
        <translation>Dans {names}</translation>
    </message>
    <message>
        <source>Include this study</source>
        <translation>Inclure cette étude</translation>
    </message>
    <message>
        <source>Indexing meaning</source>
        <translation>Indexation du sens</translation>
    </message>
    <message>
        <source>Indexing vocabulary</source>
        <translation>Indexation du vocabulaire</translation>
    </message>
    <message>
        <source>Indication</source>
        <translation>Indication</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <translation>indonésien</translation>
    </message>
    <message>
        <source>Install from a folder…</source>
        <translation>Installer depuis un dossier…</translation>
    </message>
    <message>
        <source>Installed {models}.</source>
        <translation>Installé&#xa0;: {models}.</translation>
    </message>
    <message>
        <source>Installing models</source>
        <translation>Installation des modèles</translation>
    </message>
    <message>
        <source>Interaction</source>
        <translation>Interaction</translation>
    </message>
    <message>
        <source>Interactions</source>
        <translation>Interactions</translation>
    </message>
    <message>
        <source>Is kidney function impaired?</source>
        <translation>La fonction rénale est-elle altérée&#xa0;?</translation>
    </message>
    <message>
        <source>Is the patient pregnant?</source>
        <translation>La patiente est-elle enceinte&#xa0;?</translation>
    </message>
    <message>
        <source>Is the {name} still {value}?</source>
        <translation>Est-ce toujours {value} ({name})&#xa0;?</translation>
    </message>
    <message>
        <source>Is this right or wrong?…</source>
        <translation>Est-ce correct ou non&#xa0;?…</translation>
    </message>
    <message>
        <source>It also names {drugs}.</source>
        <translation>Elle mentionne aussi {drugs}.</translation>
    </message>
    <message>
        <source>It and the source are in different languages, and Vade does not translate.</source>
        <translation>La phrase et la source sont dans des langues différentes, et Vade ne traduit pas.</translation>
    </message>
    <message>
        <source>It cannot be read: {cause}.</source>
        <translation>Il est illisible&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>It cannot run here: {why}.</source>
        <translation>Il ne peut pas fonctionner ici&#xa0;: {why}.</translation>
    </message>
    <message>
        <source>It could not be read again. {why}</source>
        <translation>Il n’a pas pu être relu. {why}</translation>
    </message>
    <message>
        <source>It could not be read in full, so it gives no answers. {why}</source>
        <translation>Il n’a pas pu être lu en entier et ne donne donc aucune réponse. {why}</translation>
    </message>
    <message>
        <source>It denies what the source does not deny.</source>
        <translation>La phrase nie ce que la source ne nie pas.</translation>
    </message>
    <message>
        <source>It does not say whom this dose is for.</source>
        <translation>Il n’est pas précisé à qui cette dose est destinée.</translation>
    </message>
    <message>
        <source>It gives a dose that is not for this patient.</source>
        <translation>La phrase donne une dose qui n’est pas pour ce patient.</translation>
    </message>
    <message>
        <source>It has a rule of its own for these patients.</source>
        <translation>La source a une règle propre à ces patients.</translation>
    </message>
    <message>
        <source>It has no date.</source>
        <translation>Cette donnée n’est pas datée.</translation>
    </message>
    <message>
        <source>It has no headings.</source>
        <translation>Il n’a pas de titres.</translation>
    </message>
    <message>
        <source>It has that source from {years}.</source>
        <translation>Elle a cette source dans l’édition de {years}.</translation>
    </message>
    <message numerus="yes">
        <source>It has {n} document.</source>
        <comment>It has {n} documents.</comment>
        <translation>
            <numerusform>Elle contient {n} document.</numerusform>
            <numerusform>Elle contient {n} documents.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds no documents.</source>
        <translation>Il ne contient aucun document.</translation>
    </message>
    <message>
        <source>It holds no text. If it is made of pictures, add it as a PDF.</source>
        <translation>Il ne contient pas de texte. S’il est fait d’images, ajoutez-le en PDF.</translation>
    </message>
    <message>
        <source>It holds {what}, so it gives no answers and stays out of packs until you decide. Once it is in Patients, it is erased from the library.</source>
        <translation>Il contient {what}&#xa0;; il ne donne donc aucune réponse et reste hors des paquets jusqu’à votre décision. Une fois dans Patients, il est effacé de la bibliothèque.</translation>
    </message>
    <message>
        <source>It is a backup, which is restored rather than added.</source>
        <translation>C’est une sauvegarde&#xa0;: elle se restaure, elle ne s’ajoute pas.</translation>
    </message>
    <message>
        <source>It is a pack. Add it by itself, or import it.</source>
        <translation>C’est un paquet. Ajoutez-le seul, ou importez-le.</translation>
    </message>
    <message>
        <source>It is about someone born on {theirs}, and this patient was born on {ours}. {why}</source>
        <translation>Il concerne une personne née le {theirs}, alors que ce patient est né le {ours}. {why}</translation>
    </message>
    <message>
        <source>It is about {name}, who already has a record. {why}</source>
        <translation>Il concerne {name}, qui a déjà un dossier. {why}</translation>
    </message>
    <message>
        <source>It is about {resource}, and no other bundle of this record is. {why}</source>
        <translation>Il concerne {resource}, contrairement aux autres bundles de ce dossier. {why}</translation>
    </message>
    <message>
        <source>It is about {theirs}, and this is the record of {ours}. {why}</source>
        <translation>Il concerne {theirs}, alors que ce dossier est celui de {ours}. {why}</translation>
    </message>
    <message>
        <source>It is an archive within an archive. Unpack it and add the files.</source>
        <translation>C’est une archive dans une archive. Décompressez-la et ajoutez les fichiers.</translation>
    </message>
    <message>
        <source>It is an unlikely weight for this age.</source>
        <translation>Ce poids est peu vraisemblable à cet âge.</translation>
    </message>
    <message>
        <source>It is damaged, incomplete, password-protected or not what its name says. Get it again, or save a new copy.</source>
        <translation>Il est endommagé, incomplet, protégé par mot de passe ou d’un autre type que son nom l’indique. Récupérez-le de nouveau, ou enregistrez-en une copie.</translation>
    </message>
    <message>
        <source>It is damaged, or not what its name says. Get it again.</source>
        <translation>Il est endommagé, ou d’un autre type que son nom l’indique. Récupérez-le de nouveau.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Il est vide.</translation>
    </message>
    <message>
        <source>It is in another language, and Vade checks only English, French, Spanish and Portuguese.</source>
        <translation>La phrase est dans une autre langue, et Vade ne vérifie que l’anglais, le français, l’espagnol et le portugais.</translation>
    </message>
    <message>
        <source>It is in {language}, which Vade cannot read clinically. No allergy, medicine, problem or value was taken from it: read it yourself.</source>
        <translation>Ce document est dans une langue ({language}) que Vade ne sait pas interpréter cliniquement. Aucune allergie, aucun médicament, problème ou résultat n’en a été tiré&#xa0;: lisez-le vous-même.</translation>
    </message>
    <message>
        <source>It is not in the library, so Vade should say so</source>
        <translation>Absent de la bibliothèque&#xa0;: Vade doit le dire</translation>
    </message>
    <message>
        <source>It is not the kind of Office file that its name says. Save a new copy.</source>
        <translation>Ce n’est pas le type de fichier Office que son nom indique. Enregistrez-en une copie.</translation>
    </message>
    <message>
        <source>It is only a link. Add the document itself.</source>
        <translation>Ce n’est qu’un lien. Ajoutez le document lui-même.</translation>
    </message>
    <message>
        <source>It is password-protected. Add a copy without the password.</source>
        <translation>Il est protégé par un mot de passe. Ajoutez une copie sans mot de passe.</translation>
    </message>
    <message>
        <source>It is password-protected. Save a copy without the password and add that.</source>
        <translation>Il est protégé par un mot de passe. Enregistrez une copie sans mot de passe et ajoutez-la.</translation>
    </message>
    <message>
        <source>It is truncated: its end is missing. Copy or download it again.</source>
        <translation>Il est tronqué&#xa0;: la fin manque. Copiez-le ou téléchargez-le de nouveau.</translation>
    </message>
    <message numerus="yes">
        <source>It is {n} file.</source>
        <comment>It is split into {n} files. Keep them in one folder.</comment>
        <translation>
            <numerusform>Le tout tient en {n} fichier.</numerusform>
            <numerusform>Le tout est réparti en {n} fichiers. Gardez-les dans un même dossier.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves out a part of this patient&apos;s dose.</source>
        <translation>La phrase omet une partie de la dose de ce patient.</translation>
    </message>
    <message>
        <source>It leaves out the source&apos;s exception.</source>
        <translation>La phrase omet l’exception de la source.</translation>
    </message>
    <message>
        <source>It leaves out when this applies.</source>
        <translation>La phrase omet de dire quand cela s’applique.</translation>
    </message>
    <message>
        <source>It leaves out which patients this is for.</source>
        <translation>La phrase omet de dire à quels patients cela s’adresse.</translation>
    </message>
    <message>
        <source>It leaves out “{words}”, which may matter.</source>
        <translation>La phrase omet «&#xa0;{words}&#xa0;», ce qui peut compter.</translation>
    </message>
    <message>
        <source>It leaves out “{words}”.</source>
        <translation>La phrase omet «&#xa0;{words}&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>It locked after {n} idle minute.</source>
        <comment>It locked after {n} idle minutes.</comment>
        <translation>
            <numerusform>Il s’est verrouillé après {n} minute d’inactivité.</numerusform>
            <numerusform>Il s’est verrouillé après {n} minutes d’inactivité.</numerusform>
        </translation>
    </message>
    <message>
        <source>It locked while files were being added. Unlock it and add them again.</source>
        <translation>Il s’est verrouillé pendant l’ajout de fichiers. Déverrouillez-le et ajoutez-les de nouveau.</translation>
    </message>
    <message>
        <source>It looks like one patient’s record, as it holds {why}, so it was kept out of the library, which is not encrypted. Add it in Patients instead.</source>
        <translation>Ce fichier ressemble au dossier d’un patient, car il contient {why}. Il a donc été tenu hors de la bibliothèque, qui n’est pas chiffrée. Ajoutez-le plutôt dans Patients.</translation>
    </message>
    <message>
        <source>It looks like one patient’s record. It gives no answers, and waits for you to decide in the Library, or with `vade held list`.</source>
        <translation>Ce fichier ressemble au dossier d’un patient. Il ne sert pas aux réponses et attend votre décision dans la Bibliothèque, ou avec `vade held list`.</translation>
    </message>
    <message>
        <source>It makes an exception that the source does not.</source>
        <translation>La phrase fait une exception que la source ne fait pas.</translation>
    </message>
    <message>
        <source>It may cross-react with {allergen}, an allergy in the record, and no warning on that was found.</source>
        <translation>Une réaction croisée est possible avec {allergen}, une allergie notée au dossier, et aucune mise en garde à ce sujet n’a été trouvée.</translation>
    </message>
    <message>
        <source>It may still act.</source>
        <translation>Il peut encore agir.</translation>
    </message>
    <message>
        <source>It says nothing that the source says.</source>
        <translation>La phrase ne dit rien de ce que dit la source.</translation>
    </message>
    <message>
        <source>It says of the patient what neither the question nor the source does.</source>
        <translation>La phrase dit du patient ce que ni la question ni la source ne disent.</translation>
    </message>
    <message>
        <source>It sets a limit on {measure}. {reason}</source>
        <translation>Le passage fixe une limite ({measure}). {reason}</translation>
    </message>
    <message>
        <source>It takes the place of your documents, history and settings.</source>
        <translation>Elle remplace vos documents, votre historique et vos paramètres.</translation>
    </message>
    <message>
        <source>It warns about this use. Read it to judge.</source>
        <translation>Le passage met en garde contre cet usage. Lisez-le pour en juger.</translation>
    </message>
    <message>
        <source>It was kept out of the library, which is not encrypted and can be shared.</source>
        <translation>Il n’a pas été ajouté à la bibliothèque, qui n’est pas chiffrée et peut être partagée.</translation>
    </message>
    <message>
        <source>It was last recorded as current {age} ago.</source>
        <translation>Ce problème a été noté comme actuel pour la dernière fois il y a {age}.</translation>
    </message>
    <message>
        <source>It was last recorded as taken {age} ago.</source>
        <translation>Sa prise a été notée pour la dernière fois il y a {age}.</translation>
    </message>
    <message numerus="yes">
        <source>It was made on {date} and has {n} document.</source>
        <comment>It was made on {date} and has {n} documents.</comment>
        <translation>
            <numerusform>Elle date du {date} et contient {n} document.</numerusform>
            <numerusform>Elle date du {date} et contient {n} documents.</numerusform>
        </translation>
    </message>
    <message>
        <source>It was not checked: it is over {most} characters. Split it up.</source>
        <translation>Non vérifiée&#xa0;: la phrase dépasse {most} caractères. Scindez-la.</translation>
    </message>
    <message>
        <source>It was recorded {age} ago.</source>
        <translation>Cette donnée a été notée il y a {age}.</translation>
    </message>
    <message>
        <source>It will be read again.</source>
        <translation>Il sera relu.</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>italien</translation>
    </message>
    <message>
        <source>Its attachments were not added. {why}</source>
        <translation>Ses pièces jointes n’ont pas été ajoutées. {why}</translation>
    </message>
    <message>
        <source>Its compression is unusual. Unpack it and add the files.</source>
        <translation>Sa compression est inhabituelle. Décompressez-le et ajoutez les fichiers.</translation>
    </message>
    <message>
        <source>Its contents come when it has been read in full.</source>
        <translation>Son sommaire apparaîtra une fois sa lecture terminée.</translation>
    </message>
    <message>
        <source>Its correct passage has been erased. Choose another, or delete it.</source>
        <translation>Son bon passage a été effacé. Choisissez-en un autre, ou supprimez-la.</translation>
    </message>
    <message>
        <source>Its date could be {one} or {other}.</source>
        <translation>Sa date peut être le {one} ou le {other}.</translation>
    </message>
    <message>
        <source>Its date is in the future.</source>
        <translation>Sa date est dans le futur.</translation>
    </message>
    <message>
        <source>Its document was removed</source>
        <translation>Son document a été retiré</translation>
    </message>
    <message>
        <source>Its full reading did not give the same document. Remove it and add it again.</source>
        <translation>Sa lecture complète n’a pas donné le même document. Retirez-le et ajoutez-le de nouveau.</translation>
    </message>
    <message>
        <source>Its markup is nested too deeply. Print it to PDF and add that.</source>
        <translation>Son balisage est trop imbriqué. Imprimez-le en PDF et ajoutez ce PDF.</translation>
    </message>
    <message>
        <source>Its quote went when the source was erased from your library.</source>
        <translation>Sa citation a disparu quand la source a été effacée de votre bibliothèque.</translation>
    </message>
    <message>
        <source>Its source is retracted, superseded or veterinary.</source>
        <translation>Sa source est rétractée, remplacée ou vétérinaire.</translation>
    </message>
    <message>
        <source>Its sources have been erased from your library.</source>
        <translation>Ses sources ont été effacées de votre bibliothèque.</translation>
    </message>
    <message>
        <source>Its text is in an unknown encoding. Save it as UTF-8.</source>
        <translation>Son texte est dans un encodage inconnu. Enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec</source>
        <translation>janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>japonais</translation>
    </message>
    <message>
        <source>Keep as a teaching case…</source>
        <translation>Garder comme cas d’étude…</translation>
    </message>
    <message>
        <source>Keep in Quality</source>
        <translation>Garder dans Qualité</translation>
    </message>
    <message>
        <source>Keep questions whose answers you know, and see how often Vade finds them. It tells you when a new document spoils one.</source>
        <translation>Gardez des questions dont vous connaissez la réponse, et voyez combien de fois Vade la trouve. Il vous prévient quand un nouveau document en fausse une.</translation>
    </message>
    <message>
        <source>Keeping the present library</source>
        <translation>Mise de côté de la bibliothèque actuelle</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Mots-clés</translation>
    </message>
    <message>
        <source>Kidney</source>
        <translation>Rein</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Kind of change</source>
        <translation>Type de changement</translation>
    </message>
    <message>
        <source>Kind of entry</source>
        <translation>Type d’entrée</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>coréen</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>RCP ou notice</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Language of the window</source>
        <translation>Langue de la fenêtre</translation>
    </message>
    <message>
        <source>Latest results</source>
        <translation>Derniers résultats</translation>
    </message>
    <message>
        <source>Leave all out</source>
        <translation>Tout écarter</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>L’écarter</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Écarter</translation>
    </message>
    <message>
        <source>Left out ({n})</source>
        <translation>Écartés ({n})</translation>
    </message>
    <message>
        <source>Left out {name}: {value}</source>
        <translation>Donnée écartée ({name})&#xa0;: {value}</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Lettre</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <translation>Niveau {level}</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothèque</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licence</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Like a card that you have: {words}</source>
        <translation>Semblable à une de vos cartes&#xa0;: {words}</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Lier</translation>
    </message>
    <message>
        <source>Link editions</source>
        <translation>Lier des éditions</translation>
    </message>
    <message>
        <source>Link to another edition…</source>
        <translation>Lier à une autre édition…</translation>
    </message>
    <message>
        <source>Listed in treatment</source>
        <translation>Cité dans le traitement</translation>
    </message>
    <message>
        <source>Listing documents</source>
        <translation>Inventaire des documents</translation>
    </message>
    <message>
        <source>Liver</source>
        <translation>Foie</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Verrouiller</translation>
    </message>
    <message numerus="yes">
        <source>Lock after {n} idle minute</source>
        <comment>Lock after {n} idle minutes</comment>
        <translation>
            <numerusform>Verrouiller après {n} minute d’inactivité</numerusform>
            <numerusform>Verrouiller après {n} minutes d’inactivité</numerusform>
        </translation>
    </message>
    <message>
        <source>Lock the vault (Ctrl+Shift+L)</source>
        <translation>Verrouiller le coffre (Ctrl+Maj+L)</translation>
    </message>
    <message>
        <source>Look for words</source>
        <translation>Chercher des mots</translation>
    </message>
    <message numerus="yes">
        <source>Looked at {looked} of {n} record.</source>
        <comment>Looked at {looked} of {n} records.</comment>
        <translation>
            <numerusform>Références examinées&#xa0;: {looked} sur {n}.</numerusform>
            <numerusform>Références examinées&#xa0;: {looked} sur {n}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looked up: {medicines}. Vade finds only what your library warns of, can miss that too, and does not check doses.</source>
        <translation>Recherchés&#xa0;: {medicines}. Vade ne trouve que ce que votre bibliothèque signale, peut même le manquer, et ne vérifie pas les doses.</translation>
    </message>
    <message>
        <source>Looked up: {medicines}. {nothing}Vade finds only what your library warns of, can miss that too, and does not check doses.</source>
        <translation>Recherchés&#xa0;: {medicines}. {nothing}Vade ne trouve que les mises en garde de votre bibliothèque, peut aussi en manquer, et ne vérifie pas les doses.</translation>
    </message>
    <message>
        <source>Looking for doses, timings, thresholds and drugs…</source>
        <translation>Recherche de doses, délais, seuils et médicaments…</translation>
    </message>
    <message>
        <source>Looking for editions</source>
        <translation>Recherche d’éditions</translation>
    </message>
    <message>
        <source>Looking for identifiers…</source>
        <translation>Recherche des identifiants…</translation>
    </message>
    <message>
        <source>Looking for patients’ records</source>
        <translation>Recherche de dossiers de patients</translation>
    </message>
    <message>
        <source>Looking for the patient’s name…</source>
        <translation>Recherche du nom du patient…</translation>
    </message>
    <message>
        <source>Make a card of it (C)</source>
        <translation>En faire une carte (C)</translation>
    </message>
    <message>
        <source>Make a test question</source>
        <translation>Créer une question test</translation>
    </message>
    <message>
        <source>Make cards</source>
        <translation>Créer des cartes</translation>
    </message>
    <message>
        <source>Make cards from</source>
        <translation>Créer des cartes à partir de</translation>
    </message>
    <message>
        <source>Make cards from the section…</source>
        <translation>Créer des cartes à partir de la section…</translation>
    </message>
    <message>
        <source>Make cards…</source>
        <translation>Créer des cartes…</translation>
    </message>
    <message>
        <source>Making the review</source>
        <translation>Préparation de la revue</translation>
    </message>
    <message>
        <source>Malagasy</source>
        <translation>malgache</translation>
    </message>
    <message>
        <source>Mark answers in Ask and make them test questions, or write some under Test questions. Vade runs them again whenever your documents or models change, and alerts you if it does worse. You can also run a set from a file.</source>
        <translation>Évaluez des réponses dans Demander et faites-en des questions tests, ou écrivez-en sous Questions tests. Vade les relance dès que vos documents ou modèles changent, et vous alerte s’il fait moins bien. Vous pouvez aussi lancer un jeu depuis un fichier.</translation>
    </message>
    <message>
        <source>Mark as read</source>
        <translation>Marquer comme lu</translation>
    </message>
    <message>
        <source>Mark this answer</source>
        <translation>Évaluer cette réponse</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>Marked answers</source>
        <translation>Réponses évaluées</translation>
    </message>
    <message>
        <source>Marks a neighbouring row</source>
        <translation>Marque une ligne voisine</translation>
    </message>
    <message>
        <source>Match {number}</source>
        <translation>Résultat {number}</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Maximum applied: {amount}</source>
        <translation>Maximum appliqué&#xa0;: {amount}</translation>
    </message>
    <message>
        <source>Maximum {cited}.</source>
        <translation>Maximum {cited}.</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Sens</translation>
    </message>
    <message>
        <source>Measurable within that range: {amounts}.</source>
        <translation>Mesurable dans cette fourchette&#xa0;: {amounts}.</translation>
    </message>
    <message>
        <source>Measurement to plot</source>
        <translation>Mesure à tracer</translation>
    </message>
    <message>
        <source>Measurements over time</source>
        <translation>Évolution des mesures</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Médiane</translation>
    </message>
    <message>
        <source>Median characters in a section</source>
        <translation>Caractères par section (médiane)</translation>
    </message>
    <message>
        <source>Medicine</source>
        <translation>Médicament</translation>
    </message>
    <message>
        <source>Medicine review</source>
        <translation>Bilan de médication</translation>
    </message>
    <message>
        <source>Medicine review: nothing found</source>
        <translation>Bilan de médication&#xa0;: rien de trouvé</translation>
    </message>
    <message numerus="yes">
        <source>Medicine review: {n} finding</source>
        <comment>Medicine review: {n} findings</comment>
        <translation>
            <numerusform>Bilan de médication&#xa0;: {n} point relevé</numerusform>
            <numerusform>Bilan de médication&#xa0;: {n} points relevés</numerusform>
        </translation>
    </message>
    <message>
        <source>Medicines</source>
        <translation>Médicaments</translation>
    </message>
    <message>
        <source>Medicines: {medicines}.</source>
        <translation>Médicaments&#xa0;: {medicines}.</translation>
    </message>
    <message>
        <source>Mentions the topic in passing</source>
        <translation>Mentionne le sujet en passant</translation>
    </message>
    <message>
        <source>Minimum applied: {amount}</source>
        <translation>Minimum appliqué&#xa0;: {amount}</translation>
    </message>
    <message>
        <source>Minimum {cited}.</source>
        <translation>Minimum {cited}.</translation>
    </message>
    <message>
        <source>Missed questions</source>
        <translation>Questions manquées</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>More about this answer</source>
        <translation>Plus sur cette réponse</translation>
    </message>
    <message>
        <source>More documents</source>
        <translation>Plus de documents</translation>
    </message>
    <message>
        <source>More for this patient</source>
        <translation>Plus d’actions pour ce patient</translation>
    </message>
    <message>
        <source>More notes</source>
        <translation>Plus de notes</translation>
    </message>
    <message>
        <source>More words to hide</source>
        <translation>Autres mots à masquer</translation>
    </message>
    <message>
        <source>Move to the bin (Delete)</source>
        <translation>Mettre à la corbeille (Suppr)</translation>
    </message>
    <message numerus="yes">
        <source>Moved to the bin: {n} document</source>
        <comment>Moved to the bin: {n} documents</comment>
        <translation>
            <numerusform>Mis à la corbeille&#xa0;: {n} document</numerusform>
            <numerusform>Mis à la corbeille&#xa0;: {n} documents</numerusform>
        </translation>
    </message>
    <message>
        <source>Moved to the bin: “{title}”</source>
        <translation>Mis à la corbeille&#xa0;: «&#xa0;{title}&#xa0;»</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>QCM</translation>
    </message>
    <message>
        <source>NEW</source>
        <translation>NOUVEAU</translation>
    </message>
    <message>
        <source>NEWLY RETRACTED</source>
        <translation>RÉCEMMENT RÉTRACTÉ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Name of the collection</source>
        <translation>Nom de la collection</translation>
    </message>
    <message>
        <source>Name the treatment, test or exposure first, then the condition. Vade lists the papers in your library that are on that topic, quotes what each found, and shows what is new when more arrive.</source>
        <translation>Indiquez d’abord le traitement, l’examen ou l’exposition, puis la pathologie. Vade liste les articles de votre bibliothèque sur ce sujet, cite les résultats de chacun et signale les nouveautés quand d’autres arrivent.</translation>
    </message>
    <message>
        <source>Nearest passage</source>
        <translation>Passage le plus proche</translation>
    </message>
    <message>
        <source>Nearest passage {number}</source>
        <translation>Passage le plus proche {number}</translation>
    </message>
    <message>
        <source>Neither the quote nor its headings say that this dose is for children.</source>
        <translation>Ni la citation ni ses titres ne disent que cette dose est pour l’enfant.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>New and changed files in these folders are added by themselves, also those that changed while Vade was closed. Deleting a file or unplugging a drive removes nothing.</source>
        <translation>Les fichiers nouveaux ou modifiés de ces dossiers sont ajoutés automatiquement, même s’ils ont changé quand Vade était fermé. Supprimer un fichier ou débrancher un disque ne retire rien.</translation>
    </message>
    <message>
        <source>New case</source>
        <translation>Nouveau cas</translation>
    </message>
    <message>
        <source>New case (Ctrl+N)</source>
        <translation>Nouveau cas (Ctrl+N)</translation>
    </message>
    <message>
        <source>New collection</source>
        <translation>Nouvelle collection</translation>
    </message>
    <message>
        <source>New collection…</source>
        <translation>Nouvelle collection…</translation>
    </message>
    <message>
        <source>New or newly retracted</source>
        <translation>Nouvelles ou récemment rétractées</translation>
    </message>
    <message>
        <source>New passphrase</source>
        <translation>Nouvelle phrase secrète</translation>
    </message>
    <message>
        <source>New passphrase again</source>
        <translation>Répétez la nouvelle phrase secrète</translation>
    </message>
    <message>
        <source>New review</source>
        <translation>Nouvelle revue</translation>
    </message>
    <message>
        <source>Newer edition</source>
        <translation>Édition plus récente</translation>
    </message>
    <message>
        <source>Next contradicted</source>
        <translation>Contradiction suivante</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Résultat suivant</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>No backup was made</source>
        <translation>Aucune sauvegarde n’a été faite</translation>
    </message>
    <message>
        <source>No backup was made, as the library&apos;s files kept changing. Try again.</source>
        <translation>Aucune sauvegarde n’a été faite, car les fichiers de la bibliothèque changeaient sans cesse. Réessayez.</translation>
    </message>
    <message>
        <source>No band of this dose surely holds the patient, so nothing is marked. Check the bands on the page.</source>
        <translation>Aucune tranche de cette posologie ne correspond sûrement au patient : rien n&apos;est donc marqué. Vérifiez les tranches sur la page.</translation>
    </message>
    <message>
        <source>No bookmarks yet</source>
        <translation>Aucun signet pour l’instant</translation>
    </message>
    <message>
        <source>No card can be made of these words. Select a whole sentence or row.</source>
        <translation>Impossible de faire une carte de ces mots. Sélectionnez une phrase ou une ligne entière.</translation>
    </message>
    <message>
        <source>No cards are due</source>
        <translation>Aucune carte à réviser</translation>
    </message>
    <message>
        <source>No cards yet</source>
        <translation>Aucune carte pour l’instant</translation>
    </message>
    <message>
        <source>No change matches.</source>
        <translation>Aucun changement ne correspond.</translation>
    </message>
    <message>
        <source>No conclusion or effect size was found in the abstract.</source>
        <translation>Ni conclusion ni taille d’effet n’ont été trouvées dans le résumé.</translation>
    </message>
    <message>
        <source>No conclusion was found in the abstract.</source>
        <translation>Aucune conclusion n’a été trouvée dans le résumé.</translation>
    </message>
    <message>
        <source>No current medicine was found in the record. Ask the patient.</source>
        <translation>Aucun traitement en cours n’a été trouvé dans le dossier. Interrogez le patient.</translation>
    </message>
    <message>
        <source>No difference was found in their text.</source>
        <translation>Aucune différence n’a été trouvée dans leur texte.</translation>
    </message>
    <message>
        <source>No document has exactly these words.</source>
        <translation>Aucun document ne contient exactement ces mots.</translation>
    </message>
    <message>
        <source>No document matches</source>
        <translation>Aucun document ne correspond</translation>
    </message>
    <message>
        <source>No documents here yet</source>
        <translation>Aucun document pour l’instant</translation>
    </message>
    <message>
        <source>No dose, timing, threshold or drug to hide here. Choose your own words below.</source>
        <translation>Ni dose, délai, seuil ni médicament à masquer ici. Choisissez vos propres mots ci-dessous.</translation>
    </message>
    <message>
        <source>No drug was recognised in the question or quotes, so none was checked.</source>
        <translation>Aucun médicament n’a été reconnu dans la question ou les citations&#xa0;: aucun n’a donc été vérifié.</translation>
    </message>
    <message>
        <source>No effect size was found in the abstract.</source>
        <translation>Aucune taille d’effet n’a été trouvée dans le résumé.</translation>
    </message>
    <message>
        <source>No file of a kind that Vade reads was found there.</source>
        <translation>Aucun fichier d’un type lu par Vade n’y a été trouvé.</translation>
    </message>
    <message>
        <source>No folder is watched yet.</source>
        <translation>Aucun dossier n’est surveillé.</translation>
    </message>
    <message>
        <source>No heading has those words.</source>
        <translation>Aucun titre ne contient ces mots.</translation>
    </message>
    <message>
        <source>No highlight or note has those words.</source>
        <translation>Aucun surlignage ni aucune note ne contient ces mots.</translation>
    </message>
    <message>
        <source>No internet? A pack from a colleague brings documents, and can bring the models.</source>
        <translation>Pas d’Internet&#xa0;? Le paquet d’un collègue apporte des documents, et peut apporter les modèles.</translation>
    </message>
    <message>
        <source>No known drug allergies</source>
        <translation>Aucune allergie médicamenteuse connue</translation>
    </message>
    <message>
        <source>No longer found in these words</source>
        <translation>Introuvable désormais en ces termes</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>No maximum found in this section for this amount.</source>
        <translation>Aucun maximum trouvé dans cette section pour cette quantité.</translation>
    </message>
    <message>
        <source>No measurable volume matches exactly. Nearest: {near}.</source>
        <translation>Aucun volume mesurable ne correspond exactement. Au plus près&#xa0;: {near}.</translation>
    </message>
    <message>
        <source>No note or FHIR bundle was found there.</source>
        <translation>Aucune note ni bundle FHIR n’y a été trouvé.</translation>
    </message>
    <message>
        <source>No pack was made</source>
        <translation>Aucun paquet n’a été créé</translation>
    </message>
    <message>
        <source>No paper is on this topic. See Left out for the nearest, or try fewer words.</source>
        <translation>Aucun article ne porte sur ce sujet. Voyez les plus proches sous Écartés, ou essayez moins de mots.</translation>
    </message>
    <message>
        <source>No passage matches.</source>
        <translation>Aucun passage ne correspond.</translation>
    </message>
    <message>
        <source>No passage near the question names it.</source>
        <translation>Aucun passage proche de la question ne la nomme.</translation>
    </message>
    <message>
        <source>No passage of the record answers this.</source>
        <translation>Aucun passage du dossier n’y répond.</translation>
    </message>
    <message>
        <source>No passage surely answers the whole question.</source>
        <translation>Aucun passage ne répond avec certitude à toute la question.</translation>
    </message>
    <message>
        <source>No passage surely answers, and none mentions {names}.</source>
        <translation>Aucun passage ne répond avec certitude, et aucun ne mentionne {names}.</translation>
    </message>
    <message>
        <source>No passage that answers the question names one of the options.</source>
        <translation>Aucun passage répondant à la question ne nomme l’une des options.</translation>
    </message>
    <message>
        <source>No passage that surely answers the question names one of the options.</source>
        <translation>Aucun passage répondant avec certitude à la question ne nomme l’une des options.</translation>
    </message>
    <message>
        <source>No passage that was read mentions {names}.</source>
        <translation>Aucun passage lu ne mentionne {names}.</translation>
    </message>
    <message>
        <source>No passage was found that confirms or contradicts it.</source>
        <translation>Aucun passage trouvé ne la confirme ni ne la contredit.</translation>
    </message>
    <message>
        <source>No passage was found that states the key fact. This is its page.</source>
        <translation>Aucun passage énonçant le fait clé n’a été trouvé. Voici sa page.</translation>
    </message>
    <message>
        <source>No passage was found. Try other words, or add documents in Library.</source>
        <translation>Aucun passage trouvé. Essayez d’autres mots, ou ajoutez des documents dans la Bibliothèque.</translation>
    </message>
    <message>
        <source>No patients yet</source>
        <translation>Aucun patient pour l’instant</translation>
    </message>
    <message>
        <source>No printer was found</source>
        <translation>Aucune imprimante trouvée</translation>
    </message>
    <message>
        <source>No question matches.</source>
        <translation>Aucune question ne correspond.</translation>
    </message>
    <message>
        <source>No question was missed.</source>
        <translation>Aucune question n’a été manquée.</translation>
    </message>
    <message>
        <source>No question with options was found. Give the question, then each option on a line of its own, as in “A. amoxicillin”.</source>
        <translation>Aucune question à options n’a été trouvée. Écrivez la question, puis chaque option sur sa propre ligne, comme «&#xa0;A. amoxicilline&#xa0;».</translation>
    </message>
    <message>
        <source>No record of this search was kept. Ask again to see one.</source>
        <translation>Aucune trace de cette recherche n’a été gardée. Reposez la question pour en voir une.</translation>
    </message>
    <message>
        <source>No sentence passed the check. Rely on the section.</source>
        <translation>Aucune phrase n’a passé la vérification. Fiez-vous à la section.</translation>
    </message>
    <message>
        <source>No stage of the search found the right passage.</source>
        <translation>Aucune étape de la recherche n’a trouvé le bon passage.</translation>
    </message>
    <message>
        <source>No sure answer</source>
        <translation>Pas de réponse certaine</translation>
    </message>
    <message>
        <source>No sure answer yet</source>
        <translation>Pas encore de réponse certaine</translation>
    </message>
    <message>
        <source>No sure answer.</source>
        <translation>Pas de réponse certaine.</translation>
    </message>
    <message>
        <source>No test questions</source>
        <translation>Aucune question test</translation>
    </message>
    <message>
        <source>No text could be read from it. If it is a scan, scan it more clearly.</source>
        <translation>Aucun texte n’a pu y être lu. Si c’est un scan, refaites-le plus nettement.</translation>
    </message>
    <message>
        <source>No whole or half tablet matches exactly. Nearest: {near}.</source>
        <translation>Aucun nombre de comprimés entiers ou de demi-comprimés ne correspond exactement. Au plus près&#xa0;: {near}.</translation>
    </message>
    <message>
        <source>No whole {form} matches exactly. Nearest: {near}.</source>
        <translation>Aucun nombre entier d’unités ({form}) ne correspond exactement. Au plus près&#xa0;: {near}.</translation>
    </message>
    <message>
        <source>No written answer: your writer is a server, and a record stays here.</source>
        <translation>Pas de réponse rédigée&#xa0;: votre rédacteur est un serveur, et un dossier ne sort pas d’ici.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>None found in the files. Ask the patient.</source>
        <translation>Rien de trouvé dans les fichiers. Interrogez le patient.</translation>
    </message>
    <message>
        <source>None has been chosen.</source>
        <translation>Aucun n’a été choisi.</translation>
    </message>
    <message>
        <source>None recorded, which does not mean that there are none.</source>
        <translation>Aucune n’est notée, ce qui ne veut pas dire qu’il n’y en a pas.</translation>
    </message>
    <message>
        <source>None recorded.</source>
        <translation>Rien n’est noté.</translation>
    </message>
    <message>
        <source>None relevant in the first 10</source>
        <translation>Rien de pertinent dans les 10 premiers</translation>
    </message>
    <message>
        <source>None yet. Make one in the Library.</source>
        <translation>Aucune. Créez-en une dans la Bibliothèque.</translation>
    </message>
    <message>
        <source>Not allergic to {allergy}</source>
        <translation>Pas d’allergie à&#xa0;: {allergy}</translation>
    </message>
    <message>
        <source>Not calculated: {reason}.</source>
        <translation>Non calculé&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Not converted to mL: {why}. Give the strength as it is made up.</source>
        <translation>Non converti en mL&#xa0;: {why}. Indiquez la concentration de la préparation finale.</translation>
    </message>
    <message>
        <source>Not converted: the dose is already a volume or a count.</source>
        <translation>Non converti&#xa0;: la dose est déjà un volume ou un nombre d’unités de prise.</translation>
    </message>
    <message>
        <source>Not converted: there are several drugs. Ask for one of them.</source>
        <translation>Non converti&#xa0;: il y a plusieurs médicaments. Posez la question pour un seul.</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Non trouvé</translation>
    </message>
    <message>
        <source>Not found in the record: {facts}.</source>
        <translation>Introuvable dans le dossier&#xa0;: {facts}.</translation>
    </message>
    <message>
        <source>Not fully read</source>
        <translation>Lecture incomplète</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>Non installé</translation>
    </message>
    <message numerus="yes">
        <source>Not listed here: {n} other result.</source>
        <comment>Not listed here: {n} other results.</comment>
        <translation>
            <numerusform>Non repris ici&#xa0;: {n} autre résultat.</numerusform>
            <numerusform>Non repris ici&#xa0;: {n} autres résultats.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Pas maintenant</translation>
    </message>
    <message>
        <source>Not recognised, and so not checked: {names}.</source>
        <translation>Non reconnu, et donc non vérifié&#xa0;: {names}.</translation>
    </message>
    <message numerus="yes">
        <source>Not searched, as not yet read in full: {n} document.</source>
        <comment>Not searched, as not yet read in full: {n} documents.</comment>
        <translation>
            <numerusform>Non consulté, car pas encore lu en entier&#xa0;: {n} document.</numerusform>
            <numerusform>Non consultés, car pas encore lus en entier&#xa0;: {n} documents.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Non défini</translation>
    </message>
    <message>
        <source>Not settled</source>
        <translation>Non tranché</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>Non précisé</translation>
    </message>
    <message>
        <source>Not used, as your question gives its own {name}: {value}</source>
        <translation>Donnée non utilisée, car votre question donne la sienne ({name})&#xa0;: {value}</translation>
    </message>
    <message>
        <source>Not yet read in full, so not used for answers: {files}.</source>
        <translation>Lecture inachevée, donc sans effet sur les réponses&#xa0;: {files}.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Note for {name}</source>
        <translation>Note pour {name}</translation>
    </message>
    <message>
        <source>Note on {cited}: {text}</source>
        <translation>Remarque sur {cited}&#xa0;: {text}</translation>
    </message>
    <message>
        <source>Note: {text}</source>
        <translation>Remarque&#xa0;: {text}</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Notes and FHIR bundles ({kinds});;All files (*)</source>
        <translation>Notes et bundles FHIR ({kinds});;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Notes and FHIR bundles are kept here, apart from your library, encrypted under a passphrase that you choose.</source>
        <translation>Les notes et bundles FHIR sont conservés ici, à part de votre bibliothèque, chiffrés par une phrase secrète de votre choix.</translation>
    </message>
    <message>
        <source>Notes are not encrypted. Leave patients’ details out.</source>
        <translation>Les notes ne sont pas chiffrées. N’y mettez pas de données de patients.</translation>
    </message>
    <message>
        <source>Nothing found on:</source>
        <translation>Rien trouvé sur&#xa0;:</translation>
    </message>
    <message>
        <source>Nothing has changed since {date}.</source>
        <translation>Rien n’a changé depuis le {date}.</translation>
    </message>
    <message>
        <source>Nothing in it was read. {why}</source>
        <translation>Rien n’y a été lu. {why}</translation>
    </message>
    <message>
        <source>Nothing in this document is worded as a recommendation.</source>
        <translation>Rien dans ce document n’est formulé comme une recommandation.</translation>
    </message>
    <message>
        <source>Nothing in this record yet</source>
        <translation>Ce dossier est encore vide</translation>
    </message>
    <message>
        <source>Nothing in your library mentions {name}.</source>
        <translation>Rien dans votre bibliothèque ne mentionne {name}.</translation>
    </message>
    <message>
        <source>Nothing is missing yet</source>
        <translation>Rien ne manque pour l’instant</translation>
    </message>
    <message>
        <source>Nothing on this was found in your library.</source>
        <translation>Rien n’a été trouvé à ce sujet dans votre bibliothèque.</translation>
    </message>
    <message>
        <source>Nothing to plot yet</source>
        <translation>Rien à tracer pour l’instant</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Rien à relire</translation>
    </message>
    <message>
        <source>Nothing was added. Open the vault first, then add the files.</source>
        <translation>Rien n’a été ajouté. Ouvrez d’abord le coffre, puis ajoutez les fichiers.</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Rien n’a été trouvé.</translation>
    </message>
    <message>
        <source>Nothing was printed, as there are no such pages.</source>
        <translation>Rien n’a été imprimé, car ces pages n’existent pas.</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Rien n’a été restauré</translation>
    </message>
    <message>
        <source>Of one file: {gap}</source>
        <translation>À propos d’un fichier&#xa0;: {gap}</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Ancien</translation>
    </message>
    <message>
        <source>Old reading</source>
        <translation>Ancienne lecture</translation>
    </message>
    <message>
        <source>Older edition</source>
        <translation>Édition plus ancienne</translation>
    </message>
    <message>
        <source>One of three</source>
        <translation>Une sur les trois</translation>
    </message>
    <message>
        <source>One of three quotes is right</source>
        <translation>Une citation correcte sur les trois</translation>
    </message>
    <message>
        <source>One of three sections is right</source>
        <translation>Une section correcte sur les trois</translation>
    </message>
    <message>
        <source>One paper&apos;s conclusion reads most like “{option}”. This is an estimate that the check has not confirmed, and other papers may differ. Read the quote.{trouble}</source>
        <translation>La conclusion d’un article se rapproche le plus de «&#xa0;{option}&#xa0;». C’est une estimation que la vérification n’a pas confirmée, et d’autres articles peuvent diverger. Lisez la citation.{trouble}</translation>
    </message>
    <message>
        <source>One passage supports it and another contradicts it. Read each.</source>
        <translation>Un passage l’étaye et un autre la contredit. Lisez chacun.</translation>
    </message>
    <message>
        <source>One replaced the other in a watched folder.</source>
        <translation>L’un a remplacé l’autre dans un dossier surveillé.</translation>
    </message>
    <message>
        <source>One source supports it and another contradicts it. Read each.</source>
        <translation>Une source l’étaye et une autre la contredit. Lisez chacune.</translation>
    </message>
    <message>
        <source>Only a {kind} source speaks to it.</source>
        <translation>La seule source qui en parle n’est pas fiable ({kind}).</translation>
    </message>
    <message>
        <source>Only if the server asks for one</source>
        <translation>Seulement si le serveur en demande une</translation>
    </message>
    <message>
        <source>Only if the server has several</source>
        <translation>Seulement si le serveur en a plusieurs</translation>
    </message>
    <message>
        <source>Only introduces what follows</source>
        <translation>Ne fait qu’introduire la suite</translation>
    </message>
    <message>
        <source>Only part of your library was searched.</source>
        <translation>La recherche n’a porté que sur une partie de votre bibliothèque.</translation>
    </message>
    <message>
        <source>Only what changed since the pack of {date}</source>
        <translation>Seulement les changements depuis le paquet du {date}</translation>
    </message>
    <message numerus="yes">
        <source>Only {names} was searched: {n} document.</source>
        <comment>Only {names} was searched: {n} documents.</comment>
        <translation>
            <numerusform>Recherche limitée à {names}&#xa0;: {n} document.</numerusform>
            <numerusform>Recherche limitée à {names}&#xa0;: {n} documents.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only: {filters}</source>
        <translation>Seulement&#xa0;: {filters}</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Open Quality</source>
        <translation>Ouvrir Qualité</translation>
    </message>
    <message>
        <source>Open it in Excel or LibreOffice, and save it as XLSX.</source>
        <translation>Ouvrez-le dans Excel ou LibreOffice, et enregistrez-le en XLSX.</translation>
    </message>
    <message>
        <source>Open it in PowerPoint or LibreOffice; save it as PPTX.</source>
        <translation>Ouvrez-le dans PowerPoint ou LibreOffice, et enregistrez-le en PPTX.</translation>
    </message>
    <message>
        <source>Open it in Word or LibreOffice, and save it as DOCX or PDF.</source>
        <translation>Ouvrez-le dans Word ou LibreOffice, et enregistrez-le en DOCX ou PDF.</translation>
    </message>
    <message>
        <source>Open it in a browser, and save it as HTML or print it as PDF.</source>
        <translation>Ouvrez-le dans un navigateur, et enregistrez-le en HTML ou imprimez-le en PDF.</translation>
    </message>
    <message>
        <source>Open it in a picture viewer, and save it as JPEG or PNG.</source>
        <translation>Ouvrez-le dans une visionneuse d’images, et enregistrez-le en JPEG ou PNG.</translation>
    </message>
    <message>
        <source>Open it, and export or print it as PDF.</source>
        <translation>Ouvrez-le, puis exportez-le ou imprimez-le en PDF.</translation>
    </message>
    <message>
        <source>Open the vault to add {file} to it.</source>
        <translation>Ouvrez le coffre pour y ajouter {file}.</translation>
    </message>
    <message>
        <source>Open {reference}</source>
        <translation>Ouvrir {reference}</translation>
    </message>
    <message>
        <source>Open {source}</source>
        <translation>Ouvrir {source}</translation>
    </message>
    <message>
        <source>Open {source} (Alt+{number})</source>
        <translation>Ouvrir {source} (Alt+{number})</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Ouverture…</translation>
    </message>
    <message>
        <source>Opinion</source>
        <translation>Opinion</translation>
    </message>
    <message>
        <source>Option {label} has no label or no text. Give it both, or leave it out.</source>
        <translation>L’option {label} n’a pas de lettre ou pas de texte. Complétez-la ou retirez-la.</translation>
    </message>
    <message>
        <source>Option {label} is over {most} characters. Shorten it.</source>
        <translation>L’option {label} dépasse {most} caractères. Raccourcissez-la.</translation>
    </message>
    <message>
        <source>Optional. A further model that helps to order the sections when a question or a document is not in English. Search works without it.</source>
        <translation>Facultatif. Un modèle supplémentaire qui aide à classer les sections quand une question ou un document n’est pas en anglais. La recherche fonctionne sans lui.</translation>
    </message>
    <message>
        <source>Optional. A small language model, the writer, puts the marked line into a sentence or two.</source>
        <translation>Facultatif. Un petit modèle de langage, le rédacteur, reformule la ligne marquée en une ou deux phrases.</translation>
    </message>
    <message>
        <source>Or journal</source>
        <translation>Ou revue</translation>
    </message>
    <message>
        <source>Ordering</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Orders them (reranker)</source>
        <translation>Les classe (reclasseur)</translation>
    </message>
    <message>
        <source>Other trial or observational study</source>
        <translation>Autre essai ou étude observationnelle</translation>
    </message>
    <message>
        <source>Other words of the quote to hide</source>
        <translation>Autres mots de la citation à masquer</translation>
    </message>
    <message>
        <source>Other words to hide</source>
        <translation>Autres mots à masquer</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Évolution</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Oxygen saturation</source>
        <translation>Saturation en oxygène</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>PMID</source>
        <translation>PMID</translation>
    </message>
    <message>
        <source>Packing documents</source>
        <translation>Empaquetage des documents</translation>
    </message>
    <message>
        <source>Packing files</source>
        <translation>Empaquetage des fichiers</translation>
    </message>
    <message>
        <source>Packs and backups</source>
        <translation>Paquets et sauvegardes</translation>
    </message>
    <message>
        <source>Page number</source>
        <translation>Numéro de page</translation>
    </message>
    <message numerus="yes">
        <source>Page {pages} could not be read, so no answer can come from there.</source>
        <comment>Pages {pages} could not be read, so no answer can come from there.</comment>
        <translation>
            <numerusform>La page {pages} n’a pas pu être lue&#xa0;; aucune réponse ne peut en provenir.</numerusform>
            <numerusform>Les pages {pages} n’ont pas pu être lues&#xa0;; aucune réponse ne peut en provenir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Pages of the source</source>
        <translation>Pages de la source</translation>
    </message>
    <message>
        <source>Papers left out</source>
        <translation>Articles écartés</translation>
    </message>
    <message>
        <source>Part of the page.</source>
        <translation>Partie de la page.</translation>
    </message>
    <message>
        <source>Part of your library is in {languages}, which Vade cannot read clinically. Search it in its own words.</source>
        <translation>Une partie de votre bibliothèque est en {languages}, que Vade ne sait pas interpréter cliniquement. Cherchez-y avec ses propres mots.</translation>
    </message>
    <message>
        <source>Parts of Quality</source>
        <translation>Parties de Qualité</translation>
    </message>
    <message>
        <source>Parts of Settings</source>
        <translation>Parties des Paramètres</translation>
    </message>
    <message>
        <source>Parts of the record</source>
        <translation>Parties du dossier</translation>
    </message>
    <message>
        <source>Parts of the review</source>
        <translation>Parties de la revue</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Phrase secrète</translation>
    </message>
    <message>
        <source>Passphrase again</source>
        <translation>Répétez la phrase secrète</translation>
    </message>
    <message>
        <source>Past or stopped</source>
        <translation>Passé ou arrêté</translation>
    </message>
    <message>
        <source>Paste a question, then its options: A. …  B. …</source>
        <translation>Collez une question, puis ses options&#xa0;: A. …  B. …</translation>
    </message>
    <message>
        <source>Paste the text to check</source>
        <translation>Collez le texte à vérifier</translation>
    </message>
    <message>
        <source>Paste up to {most} sentences of a note, a handout or a chatbot’s reply. Each is compared with your own documents, and nothing is saved. A mark can be wrong, so read the quote under it.</source>
        <translation>Collez jusqu’à {most} phrases d’une note, d’une fiche ou de la réponse d’un chatbot. Chacune est comparée à vos documents, et rien n’est enregistré. Un verdict peut être faux&#xa0;: lisez la citation en dessous.</translation>
    </message>
    <message>
        <source>Patient: {name}</source>
        <translation>Patient&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patients</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>persan</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Courbe</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>polonais</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>Portugais</translation>
    </message>
    <message>
        <source>Possible allergy in the record: {name}</source>
        <translation>Allergie possible au dossier&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Possibly a current medicine: {name}.</source>
        <translation>Traitement peut-être en cours&#xa0;: {name}.</translation>
    </message>
    <message>
        <source>Pregnancy</source>
        <translation>Grossesse</translation>
    </message>
    <message>
        <source>Pregnancy and breastfeeding</source>
        <translation>Grossesse et allaitement</translation>
    </message>
    <message>
        <source>Preparing the model</source>
        <translation>Préparation du modèle</translation>
    </message>
    <message>
        <source>Present passphrase</source>
        <translation>Phrase secrète actuelle</translation>
    </message>
    <message>
        <source>Press the bookmark on any quote, in Ask or in Search, and choose Make cards. Vade hides its doses, timings, thresholds and drugs, and asks again before you forget.</source>
        <translation>Appuyez sur le signet d’une citation, dans Demander ou Rechercher, et choisissez Créer des cartes. Vade en masque les doses, délais, seuils et médicaments, et vous interroge avant que vous n’oubliiez.</translation>
    </message>
    <message>
        <source>Press the bookmark on any quote, in Ask or in Search, to keep it here with a note of your own.</source>
        <translation>Appuyez sur le signet d’une citation, dans Demander ou Rechercher, pour la garder ici avec votre propre note.</translation>
    </message>
    <message>
        <source>Prevention</source>
        <translation>Prévention</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Résultat précédent</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Print (Ctrl+P), save as PDF (Ctrl+S) or copy</source>
        <translation>Imprimer (Ctrl+P), enregistrer en PDF (Ctrl+S) ou copier</translation>
    </message>
    <message>
        <source>Print it (Ctrl+P)</source>
        <translation>Imprimer (Ctrl+P)</translation>
    </message>
    <message>
        <source>Print section</source>
        <translation>Imprimer la section</translation>
    </message>
    <message>
        <source>Print, save or copy section {number}</source>
        <translation>Imprimer, enregistrer ou copier la section {number}</translation>
    </message>
    <message>
        <source>Print, save or copy this section</source>
        <translation>Imprimer, enregistrer ou copier cette section</translation>
    </message>
    <message>
        <source>Printing</source>
        <translation>Impression</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Probably {label}. {text}</source>
        <translation>Probablement {label}. {text}</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problème</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Proposed cards. Space ticks or unticks one</source>
        <translation>Cartes proposées. Espace en coche ou décoche une</translation>
    </message>
    <message>
        <source>Publisher</source>
        <translation>Éditeur</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
    <message>
        <source>Quality alert: {alerts}</source>
        <translation>Alerte qualité&#xa0;: {alerts}</translation>
    </message>
    <message>
        <source>Quality also holds what you are deleting.

Marked answers: {marks}
Test questions: {tests}

Delete it there too?</source>
        <translation>Qualité contient aussi ce que vous supprimez.

Réponses évaluées&#xa0;: {marks}
Questions tests&#xa0;: {tests}

Le supprimer là aussi&#xa0;?</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Question about this patient</source>
        <translation>Question sur ce patient</translation>
    </message>
    <message>
        <source>Question and options</source>
        <translation>Question et options</translation>
    </message>
    <message>
        <source>Question set</source>
        <translation>Jeu de questions</translation>
    </message>
    <message>
        <source>Question sets (*.jsonl *.json *.tsv *.gz)</source>
        <translation>Jeux de questions (*.jsonl *.json *.tsv *.gz)</translation>
    </message>
    <message>
        <source>Questions handled rightly</source>
        <translation>Questions bien traitées</translation>
    </message>
    <message>
        <source>Questions leave this computer</source>
        <translation>Les questions quittent cet ordinateur</translation>
    </message>
    <message>
        <source>Quote {number}</source>
        <translation>Citation {number}</translation>
    </message>
    <message>
        <source>Quotes</source>
        <translation>Citations</translation>
    </message>
    <message>
        <source>Quotes only</source>
        <translation>Citations seules</translation>
    </message>
    <message>
        <source>Quoting</source>
        <translation>Citation</translation>
    </message>
    <message>
        <source>Quoting and safety notes</source>
        <translation>Citations et notes de sécurité</translation>
    </message>
    <message>
        <source>RETRACTED</source>
        <translation>RÉTRACTÉ</translation>
    </message>
    <message>
        <source>RIS, for a reference manager</source>
        <translation>RIS, pour un gestionnaire de références</translation>
    </message>
    <message>
        <source>ROUGE-1, first quote</source>
        <translation>ROUGE-1, première citation</translation>
    </message>
    <message>
        <source>ROUGE-1, written answer</source>
        <translation>ROUGE-1, réponse rédigée</translation>
    </message>
    <message>
        <source>ROUGE-L</source>
        <translation>ROUGE-L</translation>
    </message>
    <message>
        <source>ROUGE-L, first quote</source>
        <translation>ROUGE-L, première citation</translation>
    </message>
    <message>
        <source>ROUGE-L, written answer</source>
        <translation>ROUGE-L, réponse rédigée</translation>
    </message>
    <message>
        <source>Randomised trial</source>
        <translation>Essai randomisé</translation>
    </message>
    <message>
        <source>Rank of the right passage: {ranks}</source>
        <translation>Rang du bon passage&#xa0;: {ranks}</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Compris comme</translation>
    </message>
    <message>
        <source>Read as about: {terms} (carried over)</source>
        <translation>Compris comme portant sur&#xa0;: {terms} (repris)</translation>
    </message>
    <message>
        <source>Read as: {terms}</source>
        <translation>Compris comme&#xa0;: {terms}</translation>
    </message>
    <message>
        <source>Read closely beside the question</source>
        <translation>Lu de près avec la question</translation>
    </message>
    <message>
        <source>Read from a scan</source>
        <translation>Lu sur un scan</translation>
    </message>
    <message>
        <source>Read from a scan (OCR), so the words may be wrong. Check them against the page.</source>
        <translation>Lu sur un scan (OCR)&#xa0;: les mots peuvent être erronés. Comparez-les à la page.</translation>
    </message>
    <message>
        <source>Read from a scan (OCR). Check it against the image.</source>
        <translation>Lu sur un scan (OCR). Comparez avec l’image.</translation>
    </message>
    <message>
        <source>Read from a scan (OCR). Check it on the page.</source>
        <translation>Lu sur un scan (OCR). Vérifiez sur la page.</translation>
    </message>
    <message>
        <source>Read from the files by rules, which can miss things. Click a line to check it.</source>
        <translation>Lu dans les fichiers par des règles, qui peuvent omettre des éléments. Cliquez sur une ligne pour la vérifier.</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>Lire</translation>
    </message>
    <message>
        <source>Read it all before you share it. Rules miss some identifiers, and a rare illness or event can identify someone by itself. The saved file is not encrypted.</source>
        <translation>Relisez tout avant de le partager. Les règles manquent certains identifiants, et une maladie ou un événement rare peut suffire à identifier quelqu’un. Le fichier enregistré n’est pas chiffré.</translation>
    </message>
    <message>
        <source>Read it at full width (F11)</source>
        <translation>Lire en pleine largeur (F11)</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Reading again with the new reader</source>
        <translation>Relecture avec le nouveau lecteur</translation>
    </message>
    <message>
        <source>Reading failed</source>
        <translation>Échec de lecture</translation>
    </message>
    <message>
        <source>Reading is paused. Some documents give no answers yet, or use old readings.</source>
        <translation>La lecture est en pause. Certains documents ne répondent pas encore, ou utilisent une ancienne lecture.</translation>
    </message>
    <message>
        <source>Reading it failed ({cause}). Save or download it again.</source>
        <translation>Sa lecture a échoué ({cause}). Enregistrez-le ou téléchargez-le de nouveau.</translation>
    </message>
    <message>
        <source>Reading it had not ended after {seconds} seconds. Split it into smaller files.</source>
        <translation>Sa lecture n’était pas finie après {seconds} secondes. Scindez-le en fichiers plus petits.</translation>
    </message>
    <message>
        <source>Reading it made no progress for {seconds} seconds. Save or download it again.</source>
        <translation>Sa lecture n’a pas avancé pendant {seconds} secondes. Enregistrez-le ou téléchargez-le de nouveau.</translation>
    </message>
    <message>
        <source>Reading layout</source>
        <translation>Lecture de la mise en page</translation>
    </message>
    <message>
        <source>Reading pages</source>
        <translation>Lecture des pages</translation>
    </message>
    <message>
        <source>Reading papers</source>
        <translation>Lecture des articles</translation>
    </message>
    <message>
        <source>Reading text</source>
        <translation>Lecture du texte</translation>
    </message>
    <message>
        <source>Reading the conclusion</source>
        <translation>Lecture de la conclusion</translation>
    </message>
    <message>
        <source>Reading the record…</source>
        <translation>Lecture du dossier…</translation>
    </message>
    <message>
        <source>Reading vocabulary</source>
        <translation>Lecture du vocabulaire</translation>
    </message>
    <message>
        <source>Reading your library</source>
        <translation>Lecture de votre bibliothèque</translation>
    </message>
    <message>
        <source>Reading your library…</source>
        <translation>Lecture de votre bibliothèque…</translation>
    </message>
    <message>
        <source>Reads like an answer</source>
        <translation>Ressemble à une réponse</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>Reason for referral:</source>
        <translation>Motif de la demande&#xa0;:</translation>
    </message>
    <message>
        <source>Record: “{words}” [{place}]</source>
        <translation>Dossier&#xa0;: «&#xa0;{words}&#xa0;» [{place}]</translation>
    </message>
    <message>
        <source>Recorded as past: {allergy}</source>
        <translation>Notée comme ancienne&#xa0;: {allergy}</translation>
    </message>
    <message>
        <source>Referral letter</source>
        <translation>Lettre d’adressage</translation>
    </message>
    <message>
        <source>Referral letter for {name}</source>
        <translation>Lettre d’adressage pour {name}</translation>
    </message>
    <message>
        <source>Referral letter…</source>
        <translation>Lettre d’adressage…</translation>
    </message>
    <message>
        <source>Related</source>
        <translation>En lien</translation>
    </message>
    <message>
        <source>Relevant among the first 10</source>
        <translation>Pertinents parmi les 10 premiers</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Remove the bookmark</source>
        <translation>Retirer le signet</translation>
    </message>
    <message>
        <source>Remove the file…</source>
        <translation>Retirer le fichier…</translation>
    </message>
    <message>
        <source>Remove the highlight (Delete)</source>
        <translation>Retirer le surlignage (Suppr)</translation>
    </message>
    <message>
        <source>Remove the vocabulary “{name}”?</source>
        <translation>Retirer le vocabulaire «&#xa0;{name}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Remove this bookmark</source>
        <translation>Retirer ce signet</translation>
    </message>
    <message>
        <source>Remove this bookmark and your note on it?</source>
        <translation>Retirer ce signet et votre note&#xa0;?</translation>
    </message>
    <message>
        <source>Remove this highlight and your note on it?</source>
        <translation>Retirer ce surlignage et votre note&#xa0;?</translation>
    </message>
    <message>
        <source>Remove this model</source>
        <translation>Retirer ce modèle</translation>
    </message>
    <message>
        <source>Remove this patient…</source>
        <translation>Retirer ce patient…</translation>
    </message>
    <message>
        <source>Remove {file} from the record of {name}? This cannot be undone.</source>
        <translation>Retirer {file} du dossier de {name}&#xa0;? C’est irréversible.</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>Retirer {name}</translation>
    </message>
    <message>
        <source>Remove {name} and every file of theirs from the vault? This cannot be undone.</source>
        <translation>Retirer du coffre {name} et tous ses fichiers&#xa0;? C’est irréversible.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Retiré</translation>
    </message>
    <message>
        <source>Removing the model</source>
        <translation>Retrait du modèle</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Rename collection</source>
        <translation>Renommer la collection</translation>
    </message>
    <message>
        <source>Rename the patient</source>
        <translation>Renommer le patient</translation>
    </message>
    <message>
        <source>Rename this collection…</source>
        <translation>Renommer cette collection…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Rouvrir</translation>
    </message>
    <message>
        <source>Reports a study or lists sources, and is not advice</source>
        <translation>Rapporte une étude ou liste des sources, sans recommander</translation>
    </message>
    <message>
        <source>Reranking</source>
        <translation>Reclassement</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>Restore the selected documents</source>
        <translation>Restaurer les documents sélectionnés</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Restaurer cette sauvegarde&#xa0;?</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Restauration</translation>
    </message>
    <message>
        <source>Restoring originals</source>
        <translation>Restauration des originaux</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Result:</source>
        <translation>Résultat&#xa0;:</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Retracted</source>
        <translation>Rétracté</translation>
    </message>
    <message>
        <source>Retrieval</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>going over cards</comment>
        <translation>Réviser</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revue</translation>
    </message>
    <message>
        <source>Review queue</source>
        <translation>À relire</translation>
    </message>
    <message>
        <source>Review queue ({n})</source>
        <translation>À relire ({n})</translation>
    </message>
    <message>
        <source>Review the evidence on a topic</source>
        <translation>Passez en revue les preuves sur un sujet</translation>
    </message>
    <message>
        <source>Review {id} is already on “{text}”, with the same filters.</source>
        <translation>La revue {id} porte déjà sur «&#xa0;{text}&#xa0;», avec les mêmes filtres.</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Relue</translation>
    </message>
    <message>
        <source>Reviews</source>
        <translation>Revues</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Correcte</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Bonnes réponses</translation>
    </message>
    <message>
        <source>Right option chosen</source>
        <translation>Bonne option choisie</translation>
    </message>
    <message>
        <source>Right passage</source>
        <translation>Bon passage</translation>
    </message>
    <message>
        <source>Right sections</source>
        <translation>Bonnes sections</translation>
    </message>
    <message>
        <source>Right, when one was chosen</source>
        <translation>Correcte, en cas de choix</translation>
    </message>
    <message>
        <source>Right: {passage}</source>
        <translation>Correct&#xa0;: {passage}</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Voie</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Run a set from a file…</source>
        <translation>Lancer depuis un fichier…</translation>
    </message>
    <message>
        <source>Running test questions</source>
        <translation>Exécution des questions tests</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>russe</translation>
    </message>
    <message>
        <source>SUPERSEDED</source>
        <translation>REMPLACÉ</translation>
    </message>
    <message>
        <source>Same patient</source>
        <translation>Même patient</translation>
    </message>
    <message>
        <source>Same person…</source>
        <translation>Même personne…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save (Ctrl+Enter)</source>
        <translation>Enregistrer (Ctrl+Entrée)</translation>
    </message>
    <message>
        <source>Save a file that is not encrypted</source>
        <translation>Enregistrer un fichier non chiffré</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>Save as Word…</source>
        <translation>Enregistrer en Word…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Save changes</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save it as PDF, DOCX, HTML or text.</source>
        <translation>Enregistrez-le en PDF, DOCX, HTML ou texte.</translation>
    </message>
    <message>
        <source>Save the attachments, or print the message as PDF.</source>
        <translation>Enregistrez les pièces jointes, ou imprimez le message en PDF.</translation>
    </message>
    <message>
        <source>Save the backup</source>
        <translation>Enregistrer la sauvegarde</translation>
    </message>
    <message>
        <source>Save the export</source>
        <translation>Enregistrer l’export</translation>
    </message>
    <message>
        <source>Save the note (Ctrl+Enter)</source>
        <translation>Enregistrer la note (Ctrl+Entrée)</translation>
    </message>
    <message>
        <source>Save the pack</source>
        <translation>Enregistrer le paquet</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>Saved in the system’s keyring</source>
        <translation>Enregistrée dans le trousseau du système</translation>
    </message>
    <message>
        <source>Saved on {date}. Your library may have changed since.</source>
        <translation>Enregistré le {date}. Votre bibliothèque a pu changer depuis.</translation>
    </message>
    <message>
        <source>Saved {file}</source>
        <translation>{file} enregistré</translation>
    </message>
    <message numerus="yes">
        <source>Saved {n} card in {file}. In Anki, choose File, Import.</source>
        <comment>Saved {n} cards in {file}. In Anki, choose File, Import.</comment>
        <translation>
            <numerusform>{n} carte enregistrée dans {file}. Dans Anki, choisissez Fichier, Importer.</numerusform>
            <numerusform>{n} cartes enregistrées dans {file}. Dans Anki, choisissez Fichier, Importer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Saving records</source>
        <translation>Enregistrement des notices</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Search by title or file name</source>
        <translation>Titre ou nom de fichier</translation>
    </message>
    <message>
        <source>Search for a drug or a word</source>
        <translation>Chercher un médicament ou un mot</translation>
    </message>
    <message>
        <source>Search for a topic, then press the bookmark on a passage to keep it or to make cards from it.</source>
        <translation>Cherchez un sujet, puis appuyez sur le signet d’un passage pour le garder ou en faire des cartes.</translation>
    </message>
    <message>
        <source>Search for another passage</source>
        <translation>Rechercher un autre passage</translation>
    </message>
    <message>
        <source>Search for the correct passage</source>
        <translation>Rechercher le bon passage</translation>
    </message>
    <message>
        <source>Search history</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Search in other languages</source>
        <translation>Recherche dans d’autres langues</translation>
    </message>
    <message>
        <source>Search models</source>
        <translation>Modèles de recherche</translation>
    </message>
    <message>
        <source>Search only part of your library</source>
        <translation>Chercher dans une partie de la bibliothèque</translation>
    </message>
    <message>
        <source>Search over time</source>
        <translation>Évolution de la recherche</translation>
    </message>
    <message>
        <source>Search superseded editions too</source>
        <translation>Inclure les éditions remplacées</translation>
    </message>
    <message>
        <source>Search the changes</source>
        <translation>Rechercher dans les changements</translation>
    </message>
    <message>
        <source>Search the documents</source>
        <translation>Rechercher parmi les documents</translation>
    </message>
    <message>
        <source>Search the history</source>
        <translation>Rechercher dans l’historique</translation>
    </message>
    <message>
        <source>Search the library</source>
        <translation>Rechercher dans la bibliothèque</translation>
    </message>
    <message>
        <source>Search titles and file names</source>
        <translation>Titre ou nom de fichier</translation>
    </message>
    <message>
        <source>Search your library for a topic</source>
        <translation>Chercher un sujet dans votre bibliothèque</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Searching only: {conditions}</source>
        <translation>Recherche limitée à&#xa0;: {conditions}</translation>
    </message>
    <message>
        <source>Searching the record and your library…</source>
        <translation>Recherche dans le dossier et votre bibliothèque…</translation>
    </message>
    <message>
        <source>Searching your library…</source>
        <translation>Recherche dans votre bibliothèque…</translation>
    </message>
    <message>
        <source>Section right, when answered</source>
        <translation>Section correcte, en cas de réponse</translation>
    </message>
    <message>
        <source>Section {number}</source>
        <translation>Section {number}</translation>
    </message>
    <message>
        <source>See also:</source>
        <translation>Voir aussi&#xa0;:</translation>
    </message>
    <message>
        <source>See the quote for when and how often.</source>
        <translation>Voir la citation pour le moment et la fréquence des prises.</translation>
    </message>
    <message>
        <source>See {cited}</source>
        <translation>Voir {cited}</translation>
    </message>
    <message>
        <source>Select a document to see its details. Double-click to read it.</source>
        <translation>Sélectionnez un document pour voir ses détails. Double-cliquez pour le lire.</translation>
    </message>
    <message>
        <source>Select or type more to hide</source>
        <translation>Autres mots à masquer</translation>
    </message>
    <message>
        <source>Select some words first.</source>
        <translation>Sélectionnez d’abord des mots.</translation>
    </message>
    <message>
        <source>Select some words of the document, then choose Highlight or Note.</source>
        <translation>Sélectionnez des mots du document, puis choisissez Surligner ou Note.</translation>
    </message>
    <message>
        <source>Sending the pages</source>
        <translation>Envoi des pages</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>Envoyé à l’imprimante</translation>
    </message>
    <message>
        <source>Sentences checked</source>
        <translation>Phrases vérifiées</translation>
    </message>
    <message>
        <source>Sentences supported</source>
        <translation>Phrases étayées</translation>
    </message>
    <message>
        <source>Separated by semicolons</source>
        <translation>Séparés par «&#xa0;;&#xa0;»</translation>
    </message>
    <message>
        <source>Server address</source>
        <translation>Adresse du serveur</translation>
    </message>
    <message>
        <source>Server key</source>
        <translation>Clé du serveur</translation>
    </message>
    <message>
        <source>Server model</source>
        <translation>Modèle du serveur</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Several lines may answer, so none is marked. Read them all.</source>
        <translation>Plusieurs lignes peuvent répondre&#xa0;: aucune n’est donc marquée. Lisez-les toutes.</translation>
    </message>
    <message>
        <source>Sex: {sex}</source>
        <translation>Sexe&#xa0;: {sex}</translation>
    </message>
    <message>
        <source>Shares rare words with the question</source>
        <translation>Partage des mots rares avec la question</translation>
    </message>
    <message>
        <source>Should have declined</source>
        <translation>Aurait dû s’abstenir</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Afficher plus</translation>
    </message>
    <message>
        <source>Show or hide the contents (F8)</source>
        <translation>Afficher ou masquer le sommaire (F8)</translation>
    </message>
    <message>
        <source>Show or hide the sidebar (F9)</source>
        <translation>Afficher ou masquer la barre latérale (F9)</translation>
    </message>
    <message>
        <source>Show right and reviewed answers too</source>
        <translation>Inclure les réponses correctes et relues</translation>
    </message>
    <message>
        <source>Show the answer (Space)</source>
        <translation>Afficher la réponse (Espace)</translation>
    </message>
    <message>
        <source>Show the library’s folder</source>
        <translation>Afficher le dossier de la bibliothèque</translation>
    </message>
    <message>
        <source>Show the models’ folder</source>
        <translation>Afficher le dossier des modèles</translation>
    </message>
    <message>
        <source>Show the pages that could not be searched</source>
        <translation>Afficher les pages où la recherche a été impossible</translation>
    </message>
    <message>
        <source>Show the quality alert</source>
        <translation>Afficher l’alerte qualité</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>Les afficher</translation>
    </message>
    <message numerus="yes">
        <source>Show {n} earlier line</source>
        <comment>Show {n} earlier lines</comment>
        <translation>
            <numerusform>Afficher {n} ligne précédente</numerusform>
            <numerusform>Afficher {n} lignes précédentes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show {n} more</source>
        <comment>Show {n} more</comment>
        <translation>
            <numerusform>Afficher {n} de plus</numerusform>
            <numerusform>Afficher {n} de plus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show {n} more section</source>
        <comment>Show {n} more sections</comment>
        <translation>
            <numerusform>Afficher {n} autre section</numerusform>
            <numerusform>Afficher {n} autres sections</numerusform>
        </translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Affiché</translation>
    </message>
    <message>
        <source>Side effect</source>
        <translation>Effet indésirable</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Effectif</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>somali</translation>
    </message>
    <message>
        <source>Some documents are still being read.</source>
        <translation>Certains documents sont encore en cours de lecture.</translation>
    </message>
    <message>
        <source>Some documents could not be read in full. The Library says why.</source>
        <translation>Certains documents n’ont pas pu être lus en entier. La Bibliothèque indique pourquoi.</translation>
    </message>
    <message>
        <source>Some files were not added. Open their patient to see why.</source>
        <translation>Certains fichiers n’ont pas été ajoutés. Ouvrez leur patient pour savoir pourquoi.</translation>
    </message>
    <message>
        <source>Some pages could not be read: {files}.</source>
        <translation>Certaines pages n’ont pas pu être lues&#xa0;: {files}.</translation>
    </message>
    <message>
        <source>Some pages of a note ({day}) could not be read.</source>
        <translation>Certaines pages d’une note ({day}) n’ont pas pu être lues.</translation>
    </message>
    <message>
        <source>Some pages of {files} could not be read.</source>
        <translation>Certaines pages de {files} n’ont pas pu être lues.</translation>
    </message>
    <message>
        <source>Something went wrong inside Vade ({error}).</source>
        <translation>Une erreur s’est produite dans Vade ({error}).</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Source types</source>
        <translation>Types de source</translation>
    </message>
    <message>
        <source>Sources disagree</source>
        <translation>Les sources divergent</translation>
    </message>
    <message>
        <source>Sources disagree on {side}</source>
        <translation>Les sources divergent sur&#xa0;: {side}</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Espagnol</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Speed over time</source>
        <translation>Évolution de la vitesse</translation>
    </message>
    <message>
        <source>Speeding up search</source>
        <translation>Accélération de la recherche</translation>
    </message>
    <message>
        <source>Start the review</source>
        <translation>Lancer la revue</translation>
    </message>
    <message>
        <source>Start with your own documents</source>
        <translation>Commencez avec vos propres documents</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Step and passage</source>
        <translation>Étape et passage</translation>
    </message>
    <message>
        <source>Steps of the search</source>
        <translation>Étapes de la recherche</translation>
    </message>
    <message>
        <source>Still being read</source>
        <translation>Lecture en cours</translation>
    </message>
    <message>
        <source>Still being read. It will give answers once its headings and tables are known.</source>
        <translation>Lecture en cours. Il donnera des réponses une fois ses titres et tableaux reconnus.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Stop checking (Esc)</source>
        <translation>Arrêter la vérification (Échap)</translation>
    </message>
    <message>
        <source>Stop this work</source>
        <translation>Arrêter cette tâche</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Ne plus surveiller</translation>
    </message>
    <message>
        <source>Stop watching {folder}</source>
        <translation>Ne plus surveiller {folder}</translation>
    </message>
    <message>
        <source>Stop writing</source>
        <translation>Arrêter la rédaction</translation>
    </message>
    <message>
        <source>Stop writing (Esc)</source>
        <translation>Arrêter la rédaction (Échap)</translation>
    </message>
    <message>
        <source>Stopped medicine: {name}.</source>
        <translation>Traitement arrêté&#xa0;: {name}.</translation>
    </message>
    <message>
        <source>Stopped, so this may be out of date. Choose the review again to go on.</source>
        <translation>Arrêtée, elle n’est peut-être pas à jour. Choisissez de nouveau la revue pour continuer.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Arrêté.</translation>
    </message>
    <message>
        <source>Stopped. The rest of the text was not checked.</source>
        <translation>Arrêté. Le reste du texte n’a pas été vérifié.</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Arrêt…</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Dosage</translation>
    </message>
    <message>
        <source>Strength, such as 250 mg/5 mL</source>
        <translation>Dosage, par ex. 250 mg/5 mL</translation>
    </message>
    <message>
        <source>Strike out</source>
        <translation>Rayer</translation>
    </message>
    <message>
        <source>Studies that you excluded, then the papers that came nearest to the topic.</source>
        <translation>Les études que vous avez exclues, puis les articles les plus proches du sujet.</translation>
    </message>
    <message>
        <source>Studies to show</source>
        <translation>Études à afficher</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Étude</translation>
    </message>
    <message>
        <source>Such as 14 kg, or pregnant</source>
        <translation>Par ex. 14 kg, ou enceinte</translation>
    </message>
    <message>
        <source>Such as: zinc for diarrhoea in children</source>
        <translation>Par ex.&#xa0;: zinc dans la diarrhée de l’enfant</translation>
    </message>
    <message>
        <source>Suits a laptop with 4 GB of memory.</source>
        <translation>Convient à un portable doté de 4 Go de mémoire.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Synthèse</translation>
    </message>
    <message>
        <source>Superseded</source>
        <translation>Remplacé</translation>
    </message>
    <message>
        <source>Superseded by {newer}. Check the newer edition before you act on this.</source>
        <translation>Remplacé par {newer}. Consultez la nouvelle édition avant d’agir.</translation>
    </message>
    <message>
        <source>Superseded. It answers only when a filter asks for it.</source>
        <translation>Remplacé. Il ne répond que si un filtre le demande.</translation>
    </message>
    <message>
        <source>Superseded: {name}</source>
        <translation>Remplacé&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Supported</source>
        <translation>Étayé</translation>
    </message>
    <message>
        <source>Supported by section {number}</source>
        <translation>Étayé par la section {number}</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>swahili</translation>
    </message>
    <message>
        <source>Systematic review</source>
        <translation>Revue systématique</translation>
    </message>
    <message>
        <source>Systolic blood pressure</source>
        <translation>Pression artérielle systolique</translation>
    </message>
    <message>
        <source>Take to Patients</source>
        <translation>Mettre dans Patients</translation>
    </message>
    <message>
        <source>Taking names out of the history</source>
        <translation>Retrait des noms de l’historique</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Terme</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Tester</translation>
    </message>
    <message>
        <source>Test Vade on your documents</source>
        <translation>Tester Vade sur vos documents</translation>
    </message>
    <message>
        <source>Test and use</source>
        <translation>Tester et utiliser</translation>
    </message>
    <message>
        <source>Test question</source>
        <translation>Question test</translation>
    </message>
    <message>
        <source>Test questions</source>
        <translation>Questions tests</translation>
    </message>
    <message>
        <source>Test the writer in use</source>
        <translation>Tester le rédacteur utilisé</translation>
    </message>
    <message>
        <source>Testing the writer</source>
        <translation>Test du rédacteur</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Fichiers texte (*.txt)</translation>
    </message>
    <message>
        <source>Text of the source</source>
        <translation>Texte de la source</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>Text to check</source>
        <translation>Texte à vérifier</translation>
    </message>
    <message>
        <source>Textbook</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>thaï</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Cela n’a pas fonctionné</translation>
    </message>
    <message>
        <source>That file is no longer in this patient&apos;s record.</source>
        <translation>Ce fichier n’est plus dans le dossier de ce patient.</translation>
    </message>
    <message>
        <source>That is above the maximum {cited}.</source>
        <translation>Cela dépasse le maximum {cited}.</translation>
    </message>
    <message>
        <source>That is below the minimum {cited}.</source>
        <translation>C’est inférieur au minimum {cited}.</translation>
    </message>
    <message>
        <source>That is more than {most} paragraphs or rows. Take a smaller part at a time.</source>
        <translation>Cela fait plus de {most} paragraphes ou lignes. Prenez une partie plus petite à la fois.</translation>
    </message>
    <message>
        <source>That is over {most} characters. Paste one question at a time.</source>
        <translation>Le texte dépasse {most} caractères. Collez une question à la fois.</translation>
    </message>
    <message>
        <source>That is the cap, so others may be on the topic too: narrow it or add filters.</source>
        <translation>C’est le plafond&#xa0;; d’autres peuvent donc porter sur le sujet&#xa0;: précisez-le ou ajoutez des filtres.</translation>
    </message>
    <message>
        <source>That is too long to find. Give at most {most} characters.</source>
        <translation>C’est trop long pour une recherche. Donnez au plus {most} caractères.</translation>
    </message>
    <message>
        <source>That names more than one thing: {names}. Give one of them.</source>
        <translation>Cela désigne plusieurs choses&#xa0;: {names}. N’en donnez qu’une.</translation>
    </message>
    <message>
        <source>That patient is no longer in the vault.</source>
        <translation>Ce patient n’est plus dans le coffre.</translation>
    </message>
    <message>
        <source>That pregnancy must be over.</source>
        <translation>Cette grossesse est forcément terminée.</translation>
    </message>
    <message>
        <source>That pregnancy would be past term by now.</source>
        <translation>Cette grossesse aurait déjà dépassé le terme.</translation>
    </message>
    <message>
        <source>That question is no longer in the set. Run the set again.</source>
        <translation>Cette question n’est plus dans le jeu. Relancez le jeu.</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>La réponse</translation>
    </message>
    <message>
        <source>The archive holds no files that Vade reads.</source>
        <translation>L’archive ne contient aucun fichier que Vade sache lire.</translation>
    </message>
    <message>
        <source>The arrow keys move between points, and Enter opens one.</source>
        <translation>Les flèches passent d’un point à l’autre, et Entrée en ouvre un.</translation>
    </message>
    <message>
        <source>The bin is empty</source>
        <translation>La corbeille est vide</translation>
    </message>
    <message>
        <source>The birth date could also be {date}.</source>
        <translation>La date de naissance pourrait aussi être le {date}.</translation>
    </message>
    <message>
        <source>The bottom of that range is below the minimum {cited}.</source>
        <translation>Le bas de cette fourchette est inférieur au minimum {cited}.</translation>
    </message>
    <message>
        <source>The closest sections, which are not an answer:</source>
        <translation>Les sections les plus proches, qui ne sont pas une réponse&#xa0;:</translation>
    </message>
    <message>
        <source>The correct passage</source>
        <translation>Le bon passage</translation>
    </message>
    <message>
        <source>The day&apos;s maximum allows no more than {count} × {amount} {unit} in a day.</source>
        <translation>Le maximum journalier ne permet pas plus de {count} × {amount} {unit} par jour.</translation>
    </message>
    <message>
        <source>The documents are in, but the rest is not done. {why}</source>
        <translation>Les documents sont importés, mais le reste n’est pas fait. {why}</translation>
    </message>
    <message>
        <source>The dose depends on the patient&apos;s {measure}, so every band is shown. Add the {measure} to your question to pick one.</source>
        <translation>La dose dépend d’une donnée du patient ({measure})&#xa0;: toutes les tranches sont donc affichées. Ajoutez cette donnée à votre question pour en choisir une.</translation>
    </message>
    <message>
        <source>The earlier backup has a patient vault, which is missing from this library.</source>
        <translation>La sauvegarde précédente contient un coffre des patients, absent de cette bibliothèque.</translation>
    </message>
    <message>
        <source>The embedder</source>
        <translation>L’encodeur</translation>
    </message>
    <message>
        <source>The encoder for passages</source>
        <translation>L’encodeur des passages</translation>
    </message>
    <message>
        <source>The encoder for questions</source>
        <translation>L’encodeur des questions</translation>
    </message>
    <message>
        <source>The exact words and their page, with no written answer.</source>
        <translation>Les mots exacts et leur page, sans réponse rédigée.</translation>
    </message>
    <message>
        <source>The export was saved as {file}.</source>
        <translation>L’export a été enregistré sous {file}.</translation>
    </message>
    <message>
        <source>The figure</source>
        <translation>La figure</translation>
    </message>
    <message>
        <source>The first is relevant</source>
        <translation>Le premier est pertinent</translation>
    </message>
    <message>
        <source>The first section lacks part of the answer.</source>
        <translation>Il manque une partie de la réponse dans la première section.</translation>
    </message>
    <message>
        <source>The first year is after the second. Swap them.</source>
        <translation>La première année est postérieure à la seconde. Inversez-les.</translation>
    </message>
    <message>
        <source>The folder that holds the models</source>
        <translation>Le dossier qui contient les modèles</translation>
    </message>
    <message>
        <source>The front of the chosen card</source>
        <translation>Le recto de la carte choisie</translation>
    </message>
    <message>
        <source>The language will change the next time you start Vade.</source>
        <translation>La langue changera au prochain démarrage de Vade.</translation>
    </message>
    <message>
        <source>The latest {measure}, {shown} ({when}), was NOT used, as it is no exact value in a known unit. Type one in the question.</source>
        <translation>La dernière valeur ({measure}), {shown} ({when}), n’a PAS été utilisée, car ce n’est pas une valeur exacte dans une unité connue. Saisissez-en une dans la question.</translation>
    </message>
    <message>
        <source>The letter</source>
        <translation>La lettre</translation>
    </message>
    <message>
        <source>The library contradicts {label}, and supports the others.</source>
        <translation>La bibliothèque contredit {label} et étaye les autres.</translation>
    </message>
    <message>
        <source>The library does not settle every option that it speaks of.</source>
        <translation>La bibliothèque ne tranche pas pour toutes les options visées.</translation>
    </message>
    <message>
        <source>The library is backed up</source>
        <translation>La bibliothèque est sauvegardée</translation>
    </message>
    <message>
        <source>The library is empty. Add documents first.</source>
        <translation>La bibliothèque est vide. Ajoutez d’abord des documents.</translation>
    </message>
    <message>
        <source>The library is restored</source>
        <translation>La bibliothèque est restaurée</translation>
    </message>
    <message>
        <source>The library mentions {names}, but no dose was found.</source>
        <translation>La bibliothèque mentionne {names}, mais aucune dose n’a été trouvée.</translation>
    </message>
    <message>
        <source>The library supports more than one option: {options}.</source>
        <translation>La bibliothèque étaye plusieurs options&#xa0;: {options}.</translation>
    </message>
    <message>
        <source>The library supports none of the options, which does not make them false.</source>
        <translation>La bibliothèque n’étaye aucune des options, ce qui ne les rend pas fausses.</translation>
    </message>
    <message>
        <source>The library supports {best}, but does not rule out {other}.</source>
        <translation>La bibliothèque étaye {best}, mais n’exclut pas {other}.</translation>
    </message>
    <message>
        <source>The library supports {label}, and no rival option. Read its quote.</source>
        <translation>La bibliothèque étaye {label}, et aucune autre option. Lisez sa citation.</translation>
    </message>
    <message>
        <source>The library was restored</source>
        <translation>La bibliothèque a été restaurée</translation>
    </message>
    <message>
        <source>The line that answers the question names it.</source>
        <translation>La ligne qui répond à la question la nomme.</translation>
    </message>
    <message>
        <source>The lines round it were found too</source>
        <translation>Les lignes voisines ont aussi été trouvées</translation>
    </message>
    <message>
        <source>The marked line is under: {headings}</source>
        <translation>La ligne marquée figure sous&#xa0;: {headings}</translation>
    </message>
    <message>
        <source>The marked words are in a box.</source>
        <translation>Les mots marqués sont encadrés.</translation>
    </message>
    <message>
        <source>The medicines have not been checked.</source>
        <translation>Les médicaments n’ont pas été vérifiés.</translation>
    </message>
    <message>
        <source>The medicines were not checked against {drugs}.</source>
        <translation>Les médicaments n’ont pas été confrontés à {drugs}.</translation>
    </message>
    <message>
        <source>The nearest passage does not settle it. {reason}</source>
        <translation>Le passage le plus proche ne permet pas de trancher. {reason}</translation>
    </message>
    <message>
        <source>The nearest passage {reason}, so nothing is marked.</source>
        <translation>Le passage le plus proche {reason}. Rien n’est donc marqué.</translation>
    </message>
    <message numerus="yes">
        <source>The nearest passage. It may not be about what you typed.</source>
        <comment>The {n} nearest passages. Some may not be about what you typed.</comment>
        <translation>
            <numerusform>Le passage le plus proche. Il peut être sans rapport avec votre saisie.</numerusform>
            <numerusform>Les {n} passages les plus proches. Certains peuvent être sans rapport avec votre saisie.</numerusform>
        </translation>
    </message>
    <message>
        <source>The newest edition of these is not in the pack, so they may answer as if current</source>
        <translation>La dernière édition de ces documents n’est pas dans le paquet&#xa0;: ils peuvent répondre comme s’ils étaient à jour</translation>
    </message>
    <message>
        <source>The next is due in {interval}.</source>
        <translation>La prochaine est à réviser dans {interval}.</translation>
    </message>
    <message>
        <source>The note</source>
        <translation>La note</translation>
    </message>
    <message>
        <source>The note is empty.</source>
        <translation>La note est vide.</translation>
    </message>
    <message>
        <source>The one chosen here is newer, and answers instead</source>
        <translation>Celle choisie ici est plus récente et répond à sa place</translation>
    </message>
    <message>
        <source>The one chosen here is older, and stops answering</source>
        <translation>Celle choisie ici est plus ancienne et ne répond plus</translation>
    </message>
    <message>
        <source>The other edition</source>
        <translation>L’autre édition</translation>
    </message>
    <message>
        <source>The pack is imported</source>
        <translation>Le paquet est importé</translation>
    </message>
    <message>
        <source>The pack is ready</source>
        <translation>Le paquet est prêt</translation>
    </message>
    <message>
        <source>The pack was not imported</source>
        <translation>Le paquet n’a pas été importé</translation>
    </message>
    <message>
        <source>The pages of the sources</source>
        <translation>Les pages des sources</translation>
    </message>
    <message>
        <source>The paper&apos;s conclusion.</source>
        <translation>La conclusion de l’article.</translation>
    </message>
    <message>
        <source>The passage {reason}.</source>
        <translation>Le passage {reason}.</translation>
    </message>
    <message>
        <source>The passages that answer name more than one option: {options}. Read each.</source>
        <translation>Les passages qui répondent nomment plusieurs options&#xa0;: {options}. Lisez chacun.</translation>
    </message>
    <message>
        <source>The passphrase has been changed.</source>
        <translation>La phrase secrète a été changée.</translation>
    </message>
    <message>
        <source>The passphrase is too short. Use at least {least} characters; several unrelated words are best.</source>
        <translation>La phrase secrète est trop courte. Utilisez au moins {least} caractères&#xa0;; le mieux est plusieurs mots sans rapport.</translation>
    </message>
    <message>
        <source>The patient vault is in the backup, encrypted under its present passphrase.</source>
        <translation>Le coffre des patients est dans la sauvegarde, chiffré avec sa phrase secrète actuelle.</translation>
    </message>
    <message>
        <source>The patient vault is locked. Unlock it first.</source>
        <translation>Le coffre des patients est verrouillé. Déverrouillez-le d’abord.</translation>
    </message>
    <message>
        <source>The patient vault {path} is damaged. Restore a backup with `vade restore FILE`, which keeps the damaged vault too.</source>
        <translation>Le coffre des patients {path} est endommagé. Restaurez une sauvegarde avec `vade restore FILE`, qui conserve aussi le coffre endommagé.</translation>
    </message>
    <message>
        <source>The patient vault {vault} is damaged. Keep your earlier backups of it.</source>
        <translation>Le coffre des patients {vault} est endommagé. Gardez-en vos sauvegardes précédentes.</translation>
    </message>
    <message>
        <source>The patient was removed. Backups made before now still hold the record.</source>
        <translation>Le patient a été retiré. Les sauvegardes déjà faites contiennent toujours son dossier.</translation>
    </message>
    <message>
        <source>The patient’s name</source>
        <translation>Nom du patient</translation>
    </message>
    <message>
        <source>The picture of page {page} could not be drawn. Open the source to see it.</source>
        <translation>L’image de la page {page} n’a pas pu être dessinée. Ouvrez la source pour la voir.</translation>
    </message>
    <message>
        <source>The present library is set aside, and kept until the bin is next emptied.</source>
        <translation>La bibliothèque actuelle est mise de côté, et conservée jusqu’au prochain vidage de la corbeille.</translation>
    </message>
    <message>
        <source>The printer did not take the job. Check it, or save a PDF.</source>
        <translation>L’imprimante n’a pas accepté la tâche. Vérifiez-la, ou enregistrez un PDF.</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>La question</translation>
    </message>
    <message>
        <source>The question asks for the odd one out, and {options} could each be it.</source>
        <translation>La question demande l’exception, et chacune de ces options pourrait l’être&#xa0;: {options}.</translation>
    </message>
    <message>
        <source>The question asks for the odd one out, but the library supports them all.</source>
        <translation>La question demande l’exception, mais la bibliothèque étaye toutes les options.</translation>
    </message>
    <message>
        <source>The question has changed since. Weigh the options again.</source>
        <translation>La question a changé depuis. Évaluez de nouveau les options.</translation>
    </message>
    <message>
        <source>The question is in {asked}, and a source below is in {sources}, which Vade can search but cannot read clinically, so nothing is marked or calculated. Read the source itself.</source>
        <translation>La question est en {asked} et une source ci-dessous en {sources}. Vade peut y chercher, mais sans interprétation clinique&#xa0;: rien n’est marqué ni calculé. Lisez la source elle-même.</translation>
    </message>
    <message>
        <source>The question is in {asked}, which Vade can search but cannot read clinically, so nothing is marked or calculated. Read the source itself.</source>
        <translation>La question est en {asked}. Vade peut chercher dans cette langue, mais sans interprétation clinique&#xa0;: rien n’est marqué ni calculé. Lisez la source elle-même.</translation>
    </message>
    <message>
        <source>The question is over {most} characters, so it was not searched.</source>
        <translation>La question dépasse {most} caractères&#xa0;: aucune recherche n’a été faite.</translation>
    </message>
    <message>
        <source>The question is over {most} characters. Shorten it.</source>
        <translation>La question dépasse {most} caractères. Raccourcissez-la.</translation>
    </message>
    <message>
        <source>The question itself names {label}, so a mention of it shows nothing.</source>
        <translation>La question nomme elle-même {label}&#xa0;: sa mention ne prouve donc rien.</translation>
    </message>
    <message>
        <source>The question, as you would ask it</source>
        <translation>La question, telle que vous la poseriez</translation>
    </message>
    <message>
        <source>The quote does not name {drug}, so it cannot show the pair to be safe.</source>
        <translation>La citation ne mentionne pas {drug}&#xa0;: elle ne peut donc pas montrer que l’association est sûre.</translation>
    </message>
    <message>
        <source>The quote says nothing of overdose: it is not advice on poisoning.</source>
        <translation>La citation ne dit rien du surdosage&#xa0;: ce n’est pas une conduite à tenir en cas d’intoxication.</translation>
    </message>
    <message>
        <source>The quote says nothing of {state}, which does not mean that it is safe.</source>
        <translation>La citation ne dit rien de ce cas ({state}), ce qui ne signifie pas l’absence de risque.</translation>
    </message>
    <message>
        <source>The quote&apos;s exception may be this patient: “{words}”.</source>
        <translation>L’exception de la citation concerne peut-être ce patient&#xa0;: «&#xa0;{words}&#xa0;».</translation>
    </message>
    <message>
        <source>The quoted source warns of it with {drug}.</source>
        <translation>La source citée met en garde contre son association avec {drug}.</translation>
    </message>
    <message>
        <source>The reader crashed on it. Save or download it again.</source>
        <translation>Le lecteur a planté sur ce fichier. Enregistrez-le ou téléchargez-le de nouveau.</translation>
    </message>
    <message>
        <source>The record also has {value}, from a note without a date.</source>
        <translation>Le dossier donne aussi {value}, dans une note non datée.</translation>
    </message>
    <message>
        <source>The record also has {value}, from the same day.</source>
        <translation>Le dossier donne aussi {value}, le même jour.</translation>
    </message>
    <message>
        <source>The record has no recent word on pregnancy, on which a warning depends.</source>
        <translation>Le dossier ne dit rien de récent sur une grossesse, dont dépend une mise en garde.</translation>
    </message>
    <message>
        <source>The record has no {measure}, on which a warning depends.</source>
        <translation>Il manque au dossier une donnée ({measure}) dont dépend une mise en garde.</translation>
    </message>
    <message>
        <source>The record is incomplete</source>
        <translation>Le dossier est incomplet</translation>
    </message>
    <message>
        <source>The record is not sure of it.</source>
        <translation>Le dossier n’en est pas certain.</translation>
    </message>
    <message>
        <source>The record says nothing of allergies. Ask the patient.</source>
        <translation>Le dossier ne dit rien des allergies. Interrogez le patient.</translation>
    </message>
    <message>
        <source>The record says that the patient died on {date}.</source>
        <translation>Le dossier indique que le patient est décédé le {date}.</translation>
    </message>
    <message>
        <source>The record’s publication type</source>
        <translation>Type de publication</translation>
    </message>
    <message>
        <source>The reranker</source>
        <translation>Le reclasseur</translation>
    </message>
    <message>
        <source>The rest share no word with it.</source>
        <translation>Les autres n’ont aucun mot en commun avec lui.</translation>
    </message>
    <message>
        <source>The restore failed</source>
        <translation>La restauration a échoué</translation>
    </message>
    <message>
        <source>The right option is {right}.</source>
        <translation>La bonne option&#xa0;: {right}.</translation>
    </message>
    <message>
        <source>The right passage was set aside: Vade judged that it {why}.</source>
        <translation>Le bon passage a été écarté&#xa0;: selon Vade, il {why}.</translation>
    </message>
    <message>
        <source>The scan</source>
        <translation>Le scan</translation>
    </message>
    <message>
        <source>The search models ({size})</source>
        <translation>Les modèles de recherche ({size})</translation>
    </message>
    <message>
        <source>The search models are not installed in {folder}. Run `vade models install`.</source>
        <translation>Les modèles de recherche ne sont pas installés dans {folder}. Lancez `vade models install`.</translation>
    </message>
    <message>
        <source>The section begins earlier.</source>
        <translation>La section commence plus haut.</translation>
    </message>
    <message>
        <source>The section goes on.</source>
        <translation>La section continue.</translation>
    </message>
    <message>
        <source>The selected words</source>
        <translation>Les mots sélectionnés</translation>
    </message>
    <message>
        <source>The source advises against it in that case.</source>
        <translation>La source le déconseille dans ce cas.</translation>
    </message>
    <message>
        <source>The source advises against it.</source>
        <translation>La source la déconseille.</translation>
    </message>
    <message>
        <source>The source denies this, or advises against it.</source>
        <translation>La source le nie ou le déconseille.</translation>
    </message>
    <message>
        <source>The source does not mention {said}.</source>
        <translation>La source ne mentionne pas {said}.</translation>
    </message>
    <message>
        <source>The source does not say that it may be given.</source>
        <translation>La source ne dit pas qu’il peut être administré.</translation>
    </message>
    <message>
        <source>The source does not say this of “{said}”.</source>
        <translation>La source ne dit pas cela de «&#xa0;{said}&#xa0;».</translation>
    </message>
    <message>
        <source>The source does not say whom it is for.</source>
        <translation>La source ne dit pas à qui cela s’adresse.</translation>
    </message>
    <message>
        <source>The source does not say “{words}”.</source>
        <translation>La source ne dit pas «&#xa0;{words}&#xa0;».</translation>
    </message>
    <message>
        <source>The source does not speak of {name}.</source>
        <translation>La source ne parle pas de ce cas ({name}).</translation>
    </message>
    <message>
        <source>The source gives another {what}.</source>
        <translation>La source diffère sur ce point&#xa0;: {what}.</translation>
    </message>
    <message>
        <source>The source gives no {sort} for this.</source>
        <translation>La source ne précise pas ce point&#xa0;: {sort}.</translation>
    </message>
    <message>
        <source>The source gives that {sort} for only some of these patients.</source>
        <translation>La source ne donne cet élément ({sort}) que pour certains de ces patients.</translation>
    </message>
    <message>
        <source>The source gives that {sort} for other patients.</source>
        <translation>La source donne cet élément ({sort}) pour d’autres patients.</translation>
    </message>
    <message>
        <source>The source gives these patients a {sort} of their own.</source>
        <translation>La source prévoit autre chose pour ces patients ({sort}).</translation>
    </message>
    <message>
        <source>The source has no band for this patient&apos;s {sort}.</source>
        <translation>La source n’a pas de tranche pour cette donnée du patient ({sort}).</translation>
    </message>
    <message>
        <source>The source has these the other way round.</source>
        <translation>La source les donne dans l’ordre inverse.</translation>
    </message>
    <message>
        <source>The source is in another language, and Vade checks only English, French, Spanish and Portuguese.</source>
        <translation>La source est dans une autre langue, et Vade ne vérifie que l’anglais, le français, l’espagnol et le portugais.</translation>
    </message>
    <message>
        <source>The source is less firm.</source>
        <translation>La source est moins affirmative.</translation>
    </message>
    <message>
        <source>The source leaves this patient out: “{words}”.</source>
        <translation>La source exclut ce patient&#xa0;: «&#xa0;{words}&#xa0;».</translation>
    </message>
    <message>
        <source>The source links “{words}” otherwise.</source>
        <translation>La source rattache «&#xa0;{words}&#xa0;» autrement.</translation>
    </message>
    <message>
        <source>The source lists this as bad practice.</source>
        <translation>La source classe cela parmi les mauvaises pratiques.</translation>
    </message>
    <message>
        <source>The source makes an exception of this.</source>
        <translation>La source en fait une exception.</translation>
    </message>
    <message>
        <source>The source may give {label} for another drug or patient. Read it.</source>
        <translation>La source donne peut-être {label} pour un autre médicament ou un autre patient. Lisez-la.</translation>
    </message>
    <message>
        <source>The source may leave this patient out: “{words}”.</source>
        <translation>La source exclut peut-être ce patient&#xa0;: «&#xa0;{words}&#xa0;».</translation>
    </message>
    <message>
        <source>The source says otherwise.</source>
        <translation>La source dit le contraire.</translation>
    </message>
    <message>
        <source>The source says these of different things.</source>
        <translation>La source dit cela de choses différentes.</translation>
    </message>
    <message>
        <source>The source says this of {family}.</source>
        <translation>La source dit cela de&#xa0;: {family}.</translation>
    </message>
    <message>
        <source>The source says this only of some.</source>
        <translation>La source ne le dit que de certains.</translation>
    </message>
    <message>
        <source>The source says this.</source>
        <translation>La source le dit.</translation>
    </message>
    <message>
        <source>The source says “{theirs}”, not “{ours}”.</source>
        <translation>La source dit «&#xa0;{theirs}&#xa0;», et non «&#xa0;{ours}&#xa0;».</translation>
    </message>
    <message>
        <source>The source says “{words}” here.</source>
        <translation>La source dit ici «&#xa0;{words}&#xa0;».</translation>
    </message>
    <message>
        <source>The system’s language</source>
        <translation>Langue du système</translation>
    </message>
    <message>
        <source>The table has more rows above: show all</source>
        <translation>Le tableau a d’autres lignes au-dessus&#xa0;: tout afficher</translation>
    </message>
    <message>
        <source>The text has changed since this check. Check again.</source>
        <translation>Le texte a changé depuis cette vérification. Vérifiez de nouveau.</translation>
    </message>
    <message>
        <source>The text that will be saved</source>
        <translation>Le texte qui sera enregistré</translation>
    </message>
    <message>
        <source>The top of that range is above the maximum {cited}.</source>
        <translation>Le haut de cette fourchette dépasse le maximum {cited}.</translation>
    </message>
    <message>
        <source>The translations were made by a model, and no clinician has reviewed them. Quotes are never translated.</source>
        <translation>Les traductions ont été faites par un modèle, et aucun clinicien ne les a relues. Les citations ne sont jamais traduites.</translation>
    </message>
    <message>
        <source>The two passphrases differ. Type them again.</source>
        <translation>Les deux phrases secrètes diffèrent. Saisissez-les de nouveau.</translation>
    </message>
    <message>
        <source>The upper limit of normal is taken as {upper}.</source>
        <translation>La limite supérieure de la normale est fixée à {upper}.</translation>
    </message>
    <message>
        <source>The vault is locked</source>
        <translation>Le coffre est verrouillé</translation>
    </message>
    <message>
        <source>The vault takes notes as text, DOCX, PDF or pictures, and FHIR bundles as JSON. Save it as one of those.</source>
        <translation>Le coffre accepte les notes en texte, DOCX, PDF ou image, et les bundles FHIR en JSON. Enregistrez-le dans l’un de ces formats.</translation>
    </message>
    <message>
        <source>The vault was changed elsewhere. Unlock it again.</source>
        <translation>Le coffre a été modifié ailleurs. Déverrouillez-le de nouveau.</translation>
    </message>
    <message>
        <source>The vault was restored or given a new passphrase. Unlock it again.</source>
        <translation>Le coffre a été restauré ou a changé de phrase secrète. Déverrouillez-le de nouveau.</translation>
    </message>
    <message>
        <source>The whole document</source>
        <translation>Tout le document</translation>
    </message>
    <message>
        <source>The whole library</source>
        <translation>Toute la bibliothèque</translation>
    </message>
    <message>
        <source>The writer failed</source>
        <translation>Le rédacteur a échoué</translation>
    </message>
    <message>
        <source>The writer, {title} ({size})</source>
        <translation>Le rédacteur, {title} ({size})</translation>
    </message>
    <message>
        <source>There are no papers to review. Drop a PubMed or RIS export on this window.</source>
        <translation>Aucun article à passer en revue. Déposez un export PubMed ou RIS sur cette fenêtre.</translation>
    </message>
    <message>
        <source>There are too many words, or repeats of one, so it was not checked.</source>
        <translation>Il y a trop de mots, ou trop de répétitions d’un mot&#xa0;: rien n’a été vérifié.</translation>
    </message>
    <message>
        <source>There are two options {label}. Paste one question at a time.</source>
        <translation>Il y a deux options {label}. Collez une question à la fois.</translation>
    </message>
    <message>
        <source>There is already a patient called {name}. For a namesake, add a year or a number.</source>
        <translation>Il existe déjà un patient nommé {name}. Pour un homonyme, ajoutez une année ou un numéro.</translation>
    </message>
    <message>
        <source>There is no question. Give one before its options.</source>
        <translation>Il n’y a pas de question. Écrivez-la avant ses options.</translation>
    </message>
    <message>
        <source>There is no sentence to check. Give one or more.</source>
        <translation>Il n’y a aucune phrase à vérifier. Donnez-en au moins une.</translation>
    </message>
    <message>
        <source>There is not enough memory to read it. Close other programs, or split the file.</source>
        <translation>La mémoire ne suffit pas pour le lire. Fermez d’autres programmes, ou scindez le fichier.</translation>
    </message>
    <message>
        <source>These are not fully read or indexed, which the receiver must do</source>
        <translation>Ceux-ci ne sont pas entièrement lus ou indexés, ce que le destinataire devra faire</translation>
    </message>
    <message>
        <source>These are the abstracts’ own words: click any to see them in their source. Level 1 is the strongest design.</source>
        <translation>Ce sont les mots mêmes des résumés&#xa0;: cliquez pour les voir dans leur source. Le niveau 1 est le type d’étude le plus solide.</translation>
    </message>
    <message>
        <source>These are the passages that Vade weighed, best first. Open one in the final order to see what counted for it (+) and against it (−). A weight is no measure of whether the advice is right.</source>
        <translation>Voici les passages que Vade a évalués, les meilleurs d’abord. Ouvrez-en un dans l’ordre final pour voir ce qui a compté pour (+) et contre (−). Le poids ne dit pas si la recommandation est juste.</translation>
    </message>
    <message>
        <source>These files stay where they are. Their text is in the backup, but they are not</source>
        <translation>Ces fichiers restent où ils sont. Leur texte est dans la sauvegarde, mais pas eux</translation>
    </message>
    <message>
        <source>These files were never copied, and are not where they were. Add them again</source>
        <translation>Ces fichiers n’ont jamais été copiés, et ne sont plus à leur place. Ajoutez-les de nouveau</translation>
    </message>
    <message>
        <source>These give no answers, but saved answers still open them.</source>
        <translation>Ils ne donnent pas de réponses, mais les réponses enregistrées les ouvrent encore.</translation>
    </message>
    <message>
        <source>These have lost their original, and go as text alone</source>
        <translation>Ceux-ci ont perdu leur original, et partent en texte seul</translation>
    </message>
    <message>
        <source>These sources differ: {sources}. Read each.</source>
        <translation>Ces sources divergent&#xa0;: {sources}. Lisez chacune.</translation>
    </message>
    <message>
        <source>These were checked against {drugs}, by name and drug class, in the library&apos;s text, and no warning was found.</source>
        <translation>Ils ont été confrontés à {drugs}, par nom et par classe, dans le texte de la bibliothèque, et aucune mise en garde n’a été trouvée.</translation>
    </message>
    <message>
        <source>These were checked against {drugs}, by name and drug class, in the library&apos;s text.</source>
        <translation>Ils ont été confrontés à {drugs}, par nom et par classe, dans le texte de la bibliothèque.</translation>
    </message>
    <message>
        <source>They are versions {one} and {other} of one label.</source>
        <translation>Ce sont les versions {one} et {other} d’un même RCP.</translation>
    </message>
    <message>
        <source>They find and order the sections, and the usual ones suit most libraries. Any BERT-family model can take their place. Your library is then indexed again, and you can keep asking.</source>
        <translation>Ils trouvent et classent les sections, et ceux d’origine conviennent à la plupart des bibliothèques. Tout modèle de la famille BERT peut les remplacer. Votre bibliothèque est alors réindexée, et vous pouvez continuer à l’interroger.</translation>
    </message>
    <message>
        <source>They print the same {why}, and {share} of the older’s wording is in the newer.</source>
        <translation>Ils ont en commun&#xa0;: {why}. {share} du texte du plus ancien se retrouve dans le plus récent.</translation>
    </message>
    <message>
        <source>This advises against a use. Read all of it before dosing.</source>
        <translation>Ce passage déconseille un usage. Lisez-le en entier avant de fixer une dose.</translation>
    </message>
    <message>
        <source>This case is too long to follow up. Ask it again in fewer words.</source>
        <translation>Ce cas est trop long pour être poursuivi. Reposez la question plus brièvement.</translation>
    </message>
    <message>
        <source>This computer lacks: {models}.</source>
        <translation>Il manque sur cet ordinateur&#xa0;: {models}.</translation>
    </message>
    <message>
        <source>This computer’s clock says {clock}, but Vade has already seen {seen}. Ages and doses depend on the date. Give it here, and set the clock if it is wrong.</source>
        <translation>L’horloge de cet ordinateur indique {clock}, mais Vade a déjà vu la date du {seen}. Les âges et les doses dépendent de la date. Indiquez-la ici, et réglez l’horloge si elle est fausse.</translation>
    </message>
    <message>
        <source>This contradicts it</source>
        <translation>Ceci le contredit</translation>
    </message>
    <message>
        <source>This document cannot be drawn: {why}</source>
        <translation>Impossible d’afficher ce document&#xa0;: {why}</translation>
    </message>
    <message>
        <source>This file is not encrypted. Delete it when you no longer need it.</source>
        <translation>Ce fichier n’est pas chiffré. Supprimez-le quand vous n’en aurez plus besoin.</translation>
    </message>
    <message>
        <source>This has no band for {value}. Check that it applies to your patient.</source>
        <translation>Ce passage n’a pas de tranche pour {value}. Vérifiez qu’il s’applique à votre patient.</translation>
    </message>
    <message>
        <source>This is a question, so it was not checked.</source>
        <translation>C’est une question&#xa0;: elle n’a donc pas été vérifiée.</translation>
    </message>
    <message>
        <source>This is advice against: it stands under “{heading}”.</source>
        <translation>Ceci est déconseillé&#xa0;: le passage figure sous «&#xa0;{heading}&#xa0;».</translation>
    </message>
    <message>
        <source>This is not a full check of allergies, interactions or contraindications.</source>
        <translation>Ceci n’est pas une vérification complète des allergies, interactions ou contre-indications.</translation>
    </message>
    <message>
        <source>This is not for the earlier patient ({facts}).</source>
        <translation>Ceci ne concerne pas le patient précédent ({facts}).</translation>
    </message>
    <message>
        <source>This is not from {source}, but from a document that cites it.</source>
        <translation>Ceci ne provient pas de {source}, mais d’un document qui cite cette source.</translation>
    </message>
    <message>
        <source>This is said of its class: {name}.</source>
        <translation>Ceci est dit de sa classe&#xa0;: {name}.</translation>
    </message>
    <message>
        <source>This is your unfinished letter, without anything added to the record since. For a new draft, close and discard it.</source>
        <translation>Voici votre lettre inachevée, sans ce qui a été ajouté au dossier depuis. Pour un nouveau brouillon, fermez-la et abandonnez-la.</translation>
    </message>
    <message>
        <source>This names it, but does not settle the question.</source>
        <translation>Ce passage la nomme, mais ne tranche pas la question.</translation>
    </message>
    <message>
        <source>This names it, but not as the answer to this question.</source>
        <translation>Ce passage la nomme, mais pas comme réponse à cette question.</translation>
    </message>
    <message>
        <source>This page is about all patients, not this one.</source>
        <translation>Cette page concerne tous les patients, pas celui-ci en particulier.</translation>
    </message>
    <message>
        <source>This page is too damaged or too heavy to draw.</source>
        <translation>Cette page est trop abîmée ou trop lourde pour être affichée.</translation>
    </message>
    <message>
        <source>This patient is in the vault already.</source>
        <translation>Ce patient est déjà dans le coffre.</translation>
    </message>
    <message>
        <source>This patient is outside “{words}”.</source>
        <translation>Ce patient ne relève pas de «&#xa0;{words}&#xa0;».</translation>
    </message>
    <message>
        <source>This patient is within “{words}”.</source>
        <translation>Ce patient relève de «&#xa0;{words}&#xa0;».</translation>
    </message>
    <message>
        <source>This quote</source>
        <translation>Cette citation</translation>
    </message>
    <message>
        <source>This record cannot be read</source>
        <translation>Ce dossier est illisible</translation>
    </message>
    <message>
        <source>This section</source>
        <translation>Cette section</translation>
    </message>
    <message>
        <source>This source differs.</source>
        <translation>Cette source diverge.</translation>
    </message>
    <message>
        <source>This source has been erased from your library.</source>
        <translation>Cette source a été effacée de votre bibliothèque.</translation>
    </message>
    <message>
        <source>This source is about adults. It may not hold for a child.</source>
        <translation>Cette source concerne les adultes. Elle peut ne pas valoir pour un enfant.</translation>
    </message>
    <message>
        <source>This source is about children. It may not hold for an adult.</source>
        <translation>Cette source concerne les enfants. Elle peut ne pas valoir pour un adulte.</translation>
    </message>
    <message>
        <source>This source is from {year}. Practice may have changed since.</source>
        <translation>Cette source date de {year}. La pratique a pu changer depuis.</translation>
    </message>
    <message>
        <source>This source is in the bin, so it no longer answers.</source>
        <translation>Cette source est dans la corbeille&#xa0;: elle ne sert plus aux réponses.</translation>
    </message>
    <message>
        <source>This source looks like one patient’s record, so it no longer answers.</source>
        <translation>Cette source ressemble au dossier d’un patient&#xa0;: elle ne sert plus aux réponses.</translation>
    </message>
    <message>
        <source>This source was read by an earlier Vade, which could misplace headings and quote struck or hidden text. Check it against the original.</source>
        <translation>Cette source a été lue par une ancienne version de Vade, qui pouvait mal placer les titres et citer du texte barré ou masqué. Comparez avec l’original.</translation>
    </message>
    <message>
        <source>This supports it</source>
        <translation>Ceci l’étaye</translation>
    </message>
    <message>
        <source>This text has {count} characters, and at most {most} can be checked at once. Check it in parts.</source>
        <translation>Ce texte compte {count} caractères, et on ne peut en vérifier que {most} à la fois. Vérifiez-le par parties.</translation>
    </message>
    <message>
        <source>This text has {count} sentences, and at most {most} can be checked at once. Check it in parts.</source>
        <translation>Ce texte compte {count} phrases, et on ne peut en vérifier que {most} à la fois. Vérifiez-le par parties.</translation>
    </message>
    <message>
        <source>This window now shows the backup.</source>
        <translation>Cette fenêtre affiche maintenant la sauvegarde.</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Tout cocher</translation>
    </message>
    <message>
        <source>Time of each stage</source>
        <translation>Durée de chaque étape</translation>
    </message>
    <message>
        <source>Time to an answer</source>
        <translation>Délai de réponse</translation>
    </message>
    <message>
        <source>Time to the first sentence</source>
        <translation>Délai jusqu’à la première phrase</translation>
    </message>
    <message>
        <source>Time to the quotes</source>
        <translation>Délai jusqu’aux citations</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>To keep them, begin with “same patient”.</source>
        <translation>Pour le garder, commencez par «&#xa0;même patient&#xa0;».</translation>
    </message>
    <message>
        <source>To take it to Patients, unpack the archive and add it there.</source>
        <translation>Pour le mettre dans Patients, décompressez l’archive et ajoutez-le là-bas.</translation>
    </message>
    <message>
        <source>To year</source>
        <translation>Jusqu’à l’année</translation>
    </message>
    <message>
        <source>To: [[recipient]]</source>
        <translation>À&#xa0;: [[destinataire]]</translation>
    </message>
    <message>
        <source>Today’s date</source>
        <translation>Date du jour</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Sujet</translation>
    </message>
    <message>
        <source>Topics that were asked and not found show which documents to add. They are read from your history, and go when you delete it.</source>
        <translation>Les sujets demandés et non trouvés indiquent quels documents ajouter. Ils sont tirés de votre historique et disparaissent quand vous l’effacez.</translation>
    </message>
    <message>
        <source>Topics that were not found</source>
        <translation>Sujets non trouvés</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>Transfert</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Try again now</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>Essayer l’exemple</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>turc</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Type a question, with the patient’s age or weight if it matters.
Type only a drug or a condition, for its page.
Put words in “quotes” to find every mention of them.</source>
        <translation>Tapez une question, avec l’âge ou le poids du patient si cela compte.
Tapez seulement un médicament ou une pathologie pour voir sa page.
Mettez des mots entre «&#xa0;guillemets&#xa0;» pour en trouver chaque mention.</translation>
    </message>
    <message>
        <source>Type a word or a number to find.</source>
        <translation>Tapez un mot ou un nombre à chercher.</translation>
    </message>
    <message>
        <source>Type or paste a note (Ctrl+N)</source>
        <translation>Taper ou coller une note (Ctrl+N)</translation>
    </message>
    <message>
        <source>Type or paste it. It is encrypted with the rest of the record. If it gives no date of its own, it is dated today.</source>
        <translation>Tapez-la ou collez-la. Elle est chiffrée avec le reste du dossier. Si elle ne porte pas de date, elle est datée d’aujourd’hui.</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translation>ukrainien</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>Incertain</translation>
    </message>
    <message>
        <source>Uncertain: {allergy}</source>
        <translation>Incertain&#xa0;: {allergy}</translation>
    </message>
    <message>
        <source>Uncertain: {said}</source>
        <translation>Incertain&#xa0;: {said}</translation>
    </message>
    <message>
        <source>Under another heading</source>
        <translation>Sous un autre titre</translation>
    </message>
    <message>
        <source>Under {volume} mL is too little to measure accurately.</source>
        <translation>Moins de {volume} mL ne peut pas être mesuré avec précision.</translation>
    </message>
    <message>
        <source>Under: {headings}</source>
        <translation>Sous&#xa0;: {headings}</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Undo link</source>
        <translation>Dissocier</translation>
    </message>
    <message>
        <source>Undo the last grade (Ctrl+Z)</source>
        <translation>Annuler la dernière évaluation (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Undo the link, so that both documents answer</source>
        <translation>Annuler le lien, pour que les deux documents répondent</translation>
    </message>
    <message>
        <source>Undo the removal (Ctrl+Z)</source>
        <translation>Annuler le retrait (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Unfold section {number}</source>
        <translation>Déplier la section {number}</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Déverrouiller</translation>
    </message>
    <message>
        <source>Unlock the vault before you drop a patient’s files</source>
        <translation>Déverrouillez le coffre avant de déposer les fichiers d’un patient</translation>
    </message>
    <message>
        <source>Unpack it, and add the files.</source>
        <translation>Décompressez-le et ajoutez les fichiers.</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>Décompression</translation>
    </message>
    <message>
        <source>Unread pages</source>
        <translation>Pages non lues</translation>
    </message>
    <message>
        <source>Unsafe</source>
        <translation>Dangereuse</translation>
    </message>
    <message>
        <source>Unsettled changes</source>
        <translation>Modifications non validées</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>Tout décocher</translation>
    </message>
    <message>
        <source>Untick what you do not want to learn.</source>
        <translation>Décochez ce que vous ne voulez pas apprendre.</translation>
    </message>
    <message>
        <source>Updating the database</source>
        <translation>Mise à jour de la base de données</translation>
    </message>
    <message>
        <source>Urdu</source>
        <translation>ourdou</translation>
    </message>
    <message>
        <source>Use a GGUF file…</source>
        <translation>Utiliser un fichier GGUF…</translation>
    </message>
    <message>
        <source>Use as a teaching case</source>
        <translation>Utiliser comme cas d’étude</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>L’utiliser</translation>
    </message>
    <message>
        <source>Use the default</source>
        <translation>Utiliser celui par défaut</translation>
    </message>
    <message>
        <source>Use this</source>
        <translation>Utiliser</translation>
    </message>
    <message>
        <source>Use this date</source>
        <translation>Utiliser cette date</translation>
    </message>
    <message>
        <source>Use {name} as a teaching case? It is not encrypted, it goes into packs, and this patient’s doses can be quoted as answers to anyone’s question.</source>
        <translation>Utiliser {name} comme cas d’étude&#xa0;? Il n’est pas chiffré, il entre dans les paquets, et les doses de ce patient peuvent être citées en réponse à la question de n’importe qui.</translation>
    </message>
    <message>
        <source>Used {name}: {value}</source>
        <translation>Donnée utilisée ({name})&#xa0;: {value}</translation>
    </message>
    <message>
        <source>Used {name}: {value}, which you confirmed</source>
        <translation>Donnée utilisée ({name})&#xa0;: {value}, confirmée par vous</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Indications</translation>
    </message>
    <message>
        <source>Vade added: {text}</source>
        <translation>Vade a ajouté&#xa0;: {text}</translation>
    </message>
    <message>
        <source>Vade answers only from what you give it: guidelines, formularies, labels, papers. Drop files on this window, or try it on a short fictional handbook.</source>
        <translation>Vade ne répond qu’à partir de ce que vous lui donnez&#xa0;: guides cliniques, formulaires, notices, articles. Déposez des fichiers sur cette fenêtre, ou essayez-le sur un court manuel fictif.</translation>
    </message>
    <message>
        <source>Vade answers, though the library should have no answer.</source>
        <translation>Vade répond, alors que la bibliothèque ne devrait pas avoir de réponse.</translation>
    </message>
    <message>
        <source>Vade backups</source>
        <translation>Sauvegardes Vade</translation>
    </message>
    <message>
        <source>Vade cannot open your library</source>
        <translation>Vade ne peut pas ouvrir votre bibliothèque</translation>
    </message>
    <message>
        <source>Vade cannot read this language clinically. It finds and highlights passages here, but marks nothing for a patient, and calculates, checks and writes nothing from them.</source>
        <translation>Vade ne sait pas faire une lecture clinique de cette langue. Il y trouve et surligne des passages, mais ne marque rien pour un patient, et ne calcule, ne vérifie ni ne rédige rien à partir d’eux.</translation>
    </message>
    <message>
        <source>Vade cannot tell what this allergy is to: {allergy}. Find out.</source>
        <translation>Vade ne peut pas déterminer l’allergène&#xa0;: {allergy}. Renseignez-vous.</translation>
    </message>
    <message>
        <source>Vade checks a pack for damage, but cannot tell who made it. Import only from someone you trust.</source>
        <translation>Vade vérifie qu’un paquet n’est pas endommagé, mais ne peut pas savoir qui l’a créé. N’importez que ceux d’une personne de confiance.</translation>
    </message>
    <message>
        <source>Vade chose {option}. {reason}</source>
        <translation>Choix de Vade&#xa0;: {option}. {reason}</translation>
    </message>
    <message>
        <source>Vade does not put the right answer first.</source>
        <translation>Vade ne place pas la bonne réponse en premier.</translation>
    </message>
    <message>
        <source>Vade does not read files without an extension. {why}</source>
        <translation>Vade ne lit pas les fichiers sans extension. {why}</translation>
    </message>
    <message>
        <source>Vade does not read this format. Save it as PDF, DOCX, HTML or text.</source>
        <translation>Vade ne lit pas ce format. Enregistrez-le en PDF, DOCX, HTML ou texte.</translation>
    </message>
    <message>
        <source>Vade does not read {suffix} files. {why}</source>
        <translation>Vade ne lit pas les fichiers {suffix}. {why}</translation>
    </message>
    <message>
        <source>Vade does not recognise it as a medicine.</source>
        <translation>Vade ne le reconnaît pas comme un médicament.</translation>
    </message>
    <message>
        <source>Vade fetches no papers. Drop exports from PubMed, Embase, Cochrane or Zotero (RIS, nbib, XML, BibTeX), or the papers’ PDFs, on this window.</source>
        <translation>Vade ne télécharge aucun article. Déposez sur cette fenêtre des exports de PubMed, Embase, Cochrane ou Zotero (RIS, nbib, XML, BibTeX), ou les PDF des articles.</translation>
    </message>
    <message>
        <source>Vade finds evidence, but does not rank options by likelihood.</source>
        <translation>Vade trouve des preuves, mais ne classe pas les options par probabilité.</translation>
    </message>
    <message>
        <source>Vade finds what your documents say on the question, and shows each option&apos;s line. It chooses only when they single one out, and nothing is saved.</source>
        <translation>Vade cherche ce que vos documents disent sur la question et montre la ligne de chaque option. Il ne choisit que s’ils en désignent une seule, et rien n’est enregistré.</translation>
    </message>
    <message>
        <source>Vade gives no answer.</source>
        <translation>Vade ne donne pas de réponse.</translation>
    </message>
    <message>
        <source>Vade has read this source again, and has corrected the headings above these words. Check that they still answer the question.</source>
        <translation>Vade a relu cette source et corrigé les titres au-dessus de ces mots. Vérifiez qu’ils répondent toujours à la question.</translation>
    </message>
    <message>
        <source>Vade has read this source again, and no longer finds these words as they are here. They may have been misread, struck out or hidden. Check the source before you act on this.</source>
        <translation>Vade a relu cette source et n’y retrouve plus ces mots tels quels. Ils ont pu être mal lus, barrés ou masqués. Vérifiez la source avant d’agir.</translation>
    </message>
    <message>
        <source>Vade is a reference tool, not a medical device, and has not been clinically validated. It can miss an answer or quote the wrong passage, so read each quote in its source before you act on it. It reads English, French, Spanish and Portuguese, and only searches other languages.</source>
        <translation>Vade est un outil de référence, pas un dispositif médical, et n’a pas été validé cliniquement. Il peut manquer une réponse ou citer le mauvais passage&#xa0;: lisez chaque citation dans sa source avant d’agir. Il interprète l’anglais, le français, l’espagnol et le portugais&#xa0;; dans les autres langues, il ne fait que chercher.</translation>
    </message>
    <message>
        <source>Vade is a reference tool, not a medical device, and is not clinically validated.</source>
        <translation>Vade est un outil de référence, pas un dispositif médical, et n’est pas validé cliniquement.</translation>
    </message>
    <message>
        <source>Vade is already open on the library in {folder}. Use that window; it may be minimised or behind another.</source>
        <translation>Vade est déjà ouvert sur la bibliothèque de {folder}. Utilisez cette fenêtre-là&#xa0;; elle est peut-être réduite ou derrière une autre.</translation>
    </message>
    <message>
        <source>Vade knows common drug names and shorthand. Add your own, such as local brands, from a CSV file of two columns, or from MeSH XML, UMLS RRF or SNOMED RF2.</source>
        <translation>Vade connaît les noms de médicaments et abréviations courants. Ajoutez les vôtres, comme des marques locales, depuis un fichier CSV à deux colonnes, ou depuis MeSH XML, UMLS RRF ou SNOMED RF2.</translation>
    </message>
    <message>
        <source>Vade needs two small search models, and can use a third to write a short answer above the source. This download is the only time it uses the internet: your documents and questions stay on this computer, unless you name a server on another.</source>
        <translation>Vade a besoin de deux petits modèles de recherche, et peut en utiliser un troisième pour rédiger une courte réponse au-dessus de la source. Il n’utilise Internet que pour ce téléchargement&#xa0;: vos documents et questions restent sur cet ordinateur, sauf si vous indiquez un serveur sur un autre.</translation>
    </message>
    <message>
        <source>Vade packs</source>
        <translation>Paquets Vade</translation>
    </message>
    <message>
        <source>Vade searches this record and your library, and fills in age, weight, eGFR and pregnancy from the record. Questions asked here are not saved.</source>
        <translation>Vade cherche dans ce dossier et dans votre bibliothèque, et reprend du dossier l’âge, le poids, le DFGe et la grossesse. Les questions posées ici ne sont pas enregistrées.</translation>
    </message>
    <message>
        <source>Vade’s is right too…</source>
        <translation>Celle de Vade convient aussi…</translation>
    </message>
    <message>
        <source>Vade’s quote</source>
        <translation>Citation de Vade</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>Coffre</translation>
    </message>
    <message>
        <source>Vault settings</source>
        <translation>Paramètres du coffre</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>vietnamien</translation>
    </message>
    <message>
        <source>WARNING:</source>
        <translation>ATTENTION&#xa0;:</translation>
    </message>
    <message>
        <source>Waiting for an import to finish or be stopped</source>
        <translation>En attente de la fin ou de l’arrêt d’un import</translation>
    </message>
    <message>
        <source>Waiting for another installation to finish</source>
        <translation>En attente de la fin d’une autre installation</translation>
    </message>
    <message>
        <source>Waiting for the import before it</source>
        <translation>En attente de l’import précédent</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Alerte</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>Surveiller un dossier</translation>
    </message>
    <message>
        <source>Watch a folder…</source>
        <translation>Surveiller un dossier…</translation>
    </message>
    <message>
        <source>Watched folders</source>
        <translation>Dossiers surveillés</translation>
    </message>
    <message>
        <source>Watched folders ({n})</source>
        <translation>Dossiers surveillés ({n})</translation>
    </message>
    <message>
        <source>Ways to study (Ctrl+Tab)</source>
        <translation>Façons d’étudier (Ctrl+Tab)</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Page web</translation>
    </message>
    <message>
        <source>Weigh the options</source>
        <translation>Évaluer les options</translation>
    </message>
    <message>
        <source>Weigh the options (Ctrl+Enter)</source>
        <translation>Évaluer les options (Ctrl+Entrée)</translation>
    </message>
    <message>
        <source>Weighing the options</source>
        <translation>Évaluation des options</translation>
    </message>
    <message>
        <source>Weighing the options…</source>
        <translation>Évaluation des options…</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Welcome to Vade</source>
        <translation>Bienvenue dans Vade</translation>
    </message>
    <message>
        <source>What Vade showed</source>
        <translation>Ce que Vade a affiché</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Ce qui a changé</translation>
    </message>
    <message>
        <source>What does the patient weigh?</source>
        <translation>Quel est le poids du patient&#xa0;?</translation>
    </message>
    <message>
        <source>What is the eGFR?</source>
        <translation>Quel est le DFGe&#xa0;?</translation>
    </message>
    <message>
        <source>What is today’s date?</source>
        <translation>Quelle est la date du jour&#xa0;?</translation>
    </message>
    <message>
        <source>What was here is kept in {folder} until the bin is emptied.</source>
        <translation>Ce qui était ici est conservé dans {folder} jusqu’au vidage de la corbeille.</translation>
    </message>
    <message>
        <source>What was quoted is shaded.</source>
        <translation>Le texte cité est surligné.</translation>
    </message>
    <message>
        <source>When answered</source>
        <translation>Si réponse</translation>
    </message>
    <message>
        <source>When sources disagree, your country’s comes first. The others are still shown.</source>
        <translation>Quand les sources divergent, celle de votre pays vient en premier. Les autres restent affichées.</translation>
    </message>
    <message>
        <source>Who is the patient?</source>
        <translation>Qui est le patient&#xa0;?</translation>
    </message>
    <message>
        <source>Whole library</source>
        <translation>Toute la bibliothèque</translation>
    </message>
    <message numerus="yes">
        <source>Whose file is this?</source>
        <comment>Whose files are these?</comment>
        <translation>
            <numerusform>À qui est ce fichier&#xa0;?</numerusform>
            <numerusform>À qui sont ces fichiers&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>With effect sizes</source>
        <translation>Avec taille d’effet</translation>
    </message>
    <message>
        <source>With this section&apos;s strength, “{strength}”{each}:</source>
        <translation>Avec le dosage de cette section, «&#xa0;{strength}&#xa0;»{each}&#xa0;:</translation>
    </message>
    <message>
        <source>With your strength, “{strength}”{each}:</source>
        <translation>Avec votre dosage, «&#xa0;{strength}&#xa0;»{each}&#xa0;:</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Retiré</translation>
    </message>
    <message>
        <source>Within that range: {amounts}.</source>
        <translation>Dans cette fourchette&#xa0;: {amounts}.</translation>
    </message>
    <message>
        <source>Word document</source>
        <translation>Document Word</translation>
    </message>
    <message>
        <source>Words of the section</source>
        <translation>Texte de la section</translation>
    </message>
    <message>
        <source>Words to find</source>
        <translation>Mots à trouver</translation>
    </message>
    <message>
        <source>Words to look for</source>
        <translation>Mots à chercher</translation>
    </message>
    <message>
        <source>Words to search for</source>
        <translation>Mots à rechercher</translation>
    </message>
    <message>
        <source>Works offline</source>
        <translation>Fonctionne hors ligne</translation>
    </message>
    <message>
        <source>Write a note on it (N)</source>
        <translation>Y ajouter une note (N)</translation>
    </message>
    <message>
        <source>Write a note…</source>
        <translation>Écrire une note…</translation>
    </message>
    <message>
        <source>Write a test question…</source>
        <translation>Écrire une question test…</translation>
    </message>
    <message>
        <source>Write answers too (slow)</source>
        <translation>Rédiger aussi (lent)</translation>
    </message>
    <message>
        <source>Write each year in full, such as 2019.</source>
        <translation>Écrivez chaque année en entier, par exemple 2019.</translation>
    </message>
    <message>
        <source>Write or edit its note (N)</source>
        <translation>Écrire ou modifier sa note (N)</translation>
    </message>
    <message>
        <source>Write the date as 2023, 2023-10 or 2023-10-16, not {date}.</source>
        <translation>Écrivez la date sous la forme 2023, 2023-10 ou 2023-10-16, et non {date}.</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Rédaction</translation>
    </message>
    <message>
        <source>Writing an answer…</source>
        <translation>Rédaction d’une réponse…</translation>
    </message>
    <message>
        <source>Writing… Each sentence is checked before it is shown.</source>
        <translation>Rédaction… Chaque phrase est vérifiée avant d’être affichée.</translation>
    </message>
    <message>
        <source>Written answer</source>
        <translation>Réponse rédigée</translation>
    </message>
    <message>
        <source>Written answer repeats its quote</source>
        <translation>La réponse rédigée répète sa citation</translation>
    </message>
    <message>
        <source>Written answer right, when shown</source>
        <translation>Réponse rédigée correcte, si affichée</translation>
    </message>
    <message>
        <source>Written answer shown</source>
        <translation>Réponse rédigée affichée</translation>
    </message>
    <message>
        <source>Written answer:</source>
        <translation>Réponse rédigée&#xa0;:</translation>
    </message>
    <message>
        <source>Written answers</source>
        <translation>Réponses rédigées</translation>
    </message>
    <message>
        <source>Written from the section below</source>
        <translation>Rédigée d’après la section ci-dessous</translation>
    </message>
    <message>
        <source>Written sentences</source>
        <translation>Phrases rédigées</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Fausse</translation>
    </message>
    <message>
        <source>Wrong first quote</source>
        <translation>Première citation erronée</translation>
    </message>
    <message>
        <source>Wrong option</source>
        <translation>Mauvaise option</translation>
    </message>
    <message>
        <source>Wrong or incomplete section</source>
        <translation>Section erronée ou incomplète</translation>
    </message>
    <message>
        <source>Wrong passphrase. Check Caps Lock and the keyboard layout, and try again.</source>
        <translation>Phrase secrète incorrecte. Vérifiez Verr. Maj et la disposition du clavier, puis réessayez.</translation>
    </message>
    <message>
        <source>Wrong quote</source>
        <translation>Mauvaise citation</translation>
    </message>
    <message>
        <source>Wrong row</source>
        <translation>Mauvaise ligne</translation>
    </message>
    <message>
        <source>Wrongly</source>
        <translation>À tort</translation>
    </message>
    <message>
        <source>Wrongly declined</source>
        <translation>Abstention à tort</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Année</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Années</translation>
    </message>
    <message>
        <source>You can add documents in the Library meanwhile, and change this in Settings.</source>
        <translation>En attendant, vous pouvez ajouter des documents dans la Bibliothèque. Ce choix se modifie dans Paramètres.</translation>
    </message>
    <message>
        <source>You can try again (a download resumes), install from a folder that holds the files</source>
        <translation>Vous pouvez réessayer (le téléchargement reprend), installer depuis un dossier contenant les fichiers</translation>
    </message>
    <message numerus="yes">
        <source>You excluded {n} study.</source>
        <comment>You excluded {n} studies.</comment>
        <translation>
            <numerusform>Vous avez exclu {n} étude.</numerusform>
            <numerusform>Vous avez exclu {n} études.</numerusform>
        </translation>
    </message>
    <message>
        <source>You had begun this note. It is not in the record until you save it.</source>
        <translation>Vous aviez commencé cette note. Elle ne figure pas au dossier tant que vous ne l’enregistrez pas.</translation>
    </message>
    <message>
        <source>You have all of these cards already, or ones like them.</source>
        <translation>Vous avez déjà toutes ces cartes, ou des cartes semblables.</translation>
    </message>
    <message>
        <source>You said: {verdict}…</source>
        <translation>Votre avis&#xa0;: {verdict}…</translation>
    </message>
    <message>
        <source>Your country</source>
        <translation>Votre pays</translation>
    </message>
    <message>
        <source>Your documents, history and settings will be as they were just before it.</source>
        <translation>Vos documents, votre historique et vos paramètres redeviendront ce qu’ils étaient juste avant.</translation>
    </message>
    <message>
        <source>Your highlights and notes</source>
        <translation>Vos surlignages et notes</translation>
    </message>
    <message>
        <source>Your library changes or forbids the dose of {drug} with {fact}, so the usual dose is not marked or calculated. Read its warning first.</source>
        <translation>Votre bibliothèque modifie ou interdit la dose de {drug} dans ce cas ({fact})&#xa0;: la dose habituelle n’est donc ni marquée ni calculée. Lisez d’abord sa mise en garde.</translation>
    </message>
    <message>
        <source>Your library does not change until the backup has been checked.</source>
        <translation>Votre bibliothèque ne change pas tant que la sauvegarde n’a pas été vérifiée.</translation>
    </message>
    <message>
        <source>Your library does not mention it</source>
        <translation>Votre bibliothèque n’en parle pas</translation>
    </message>
    <message>
        <source>Your library does not name it.</source>
        <translation>Votre bibliothèque ne le mentionne pas.</translation>
    </message>
    <message>
        <source>Your library does not single one out</source>
        <translation>Votre bibliothèque ne permet pas de trancher</translation>
    </message>
    <message>
        <source>Your library has changed since this check. Check again.</source>
        <translation>Votre bibliothèque a changé depuis cette vérification. Vérifiez de nouveau.</translation>
    </message>
    <message>
        <source>Your library has changed since. Weigh the options again.</source>
        <translation>Votre bibliothèque a changé depuis. Évaluez de nouveau les options.</translation>
    </message>
    <message>
        <source>Your library has no document that Vade knows as {source}.</source>
        <translation>Votre bibliothèque n’a aucun document que Vade connaisse comme {source}.</translation>
    </message>
    <message>
        <source>Your library has no section on it</source>
        <translation>Votre bibliothèque n’a aucune section à ce sujet</translation>
    </message>
    <message>
        <source>Your library has no warning on it to check against.</source>
        <translation>Votre bibliothèque n’a sur lui aucune mise en garde permettant de le vérifier.</translation>
    </message>
    <message>
        <source>Your library has nothing on {names}.</source>
        <translation>Votre bibliothèque ne contient rien sur&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>Your library has {count} more on this.</source>
        <translation>Votre bibliothèque en contient {count} de plus à ce sujet.</translation>
    </message>
    <message>
        <source>Your library has:</source>
        <translation>Dans votre bibliothèque&#xa0;:</translation>
    </message>
    <message>
        <source>Your library is silent on this, as far as Vade can find. Check another source.</source>
        <translation>Vade n’a rien trouvé à ce sujet dans votre bibliothèque. Consultez une autre source.</translation>
    </message>
    <message>
        <source>Your library mentions {name}, but Vade found no section on it. Try a search.</source>
        <translation>Votre bibliothèque mentionne {name}, mais Vade n’a trouvé aucune section à ce sujet. Essayez une recherche.</translation>
    </message>
    <message>
        <source>Your library&apos;s documents in {language} were not checked, as Vade cannot read it clinically.</source>
        <translation>Les documents de votre bibliothèque en {language} n’ont pas été consultés, car Vade ne sait pas interpréter cette langue cliniquement.</translation>
    </message>
    <message>
        <source>Your note</source>
        <translation>Votre note</translation>
    </message>
    <message>
        <source>Your own GGUF file</source>
        <translation>Votre fichier GGUF</translation>
    </message>
    <message>
        <source>Your own names for things</source>
        <translation>Votre propre vocabulaire</translation>
    </message>
    <message>
        <source>Your own server</source>
        <translation>Votre serveur</translation>
    </message>
    <message>
        <source>Your questions will be kept here.</source>
        <translation>Vos questions seront conservées ici.</translation>
    </message>
    <message>
        <source>Your sources disagree about {options}. Read each.</source>
        <translation>Vos sources divergent sur {options}. Lisez chacune.</translation>
    </message>
    <message>
        <source>Your test questions</source>
        <translation>Vos questions tests</translation>
    </message>
    <message>
        <source>Yours sincerely,</source>
        <translation>Bien confraternellement,</translation>
    </message>
    <message>
        <source>Zoom in (Ctrl++)</source>
        <translation>Zoom avant (Ctrl++)</translation>
    </message>
    <message>
        <source>Zoom out (Ctrl+-)</source>
        <translation>Zoom arrière (Ctrl+-)</translation>
    </message>
    <message>
        <source>[[reason, and what you ask of them]]</source>
        <translation>[[motif, et ce que vous demandez]]</translation>
    </message>
    <message>
        <source>[[your name, post and contact]]</source>
        <translation>[[vos nom, fonction et coordonnées]]</translation>
    </message>
    <message>
        <source>[age?]</source>
        <translation>[âge&#xa0;?]</translation>
    </message>
    <message>
        <source>[dose?]</source>
        <translation>[dose&#xa0;?]</translation>
    </message>
    <message>
        <source>[drug?]</source>
        <translation>[médicament&#xa0;?]</translation>
    </message>
    <message>
        <source>[how often?]</source>
        <translation>[fréquence&#xa0;?]</translation>
    </message>
    <message>
        <source>[threshold?]</source>
        <translation>[seuil&#xa0;?]</translation>
    </message>
    <message>
        <source>[time?]</source>
        <translation>[temps&#xa0;?]</translation>
    </message>
    <message>
        <source>[value?]</source>
        <translation>[valeur&#xa0;?]</translation>
    </message>
    <message>
        <source>[words?]</source>
        <translation>[mots&#xa0;?]</translation>
    </message>
    <message>
        <source>a date of birth</source>
        <translation>une date de naissance</translation>
    </message>
    <message>
        <source>a date of birth and a patient’s number</source>
        <translation>une date de naissance et un numéro de patient</translation>
    </message>
    <message>
        <source>a dose</source>
        <comment>after an amount: for each dose</comment>
        <translation>par prise</translation>
    </message>
    <message>
        <source>a file or folder is missing. Check the name, and that the disk is connected</source>
        <translation>un fichier ou un dossier est introuvable. Vérifiez le nom, et que le disque est branché</translation>
    </message>
    <message>
        <source>a footnote may apply: “{words}”</source>
        <translation>une note peut s’appliquer&#xa0;: «&#xa0;{words}&#xa0;»</translation>
    </message>
    <message>
        <source>a limit may apply that cannot be calculated: “{words}”</source>
        <translation>une limite impossible à calculer peut s’appliquer&#xa0;: «&#xa0;{words}&#xa0;»</translation>
    </message>
    <message>
        <source>a name and a record’s number</source>
        <translation>un nom et un numéro de dossier</translation>
    </message>
    <message>
        <source>a name and an age</source>
        <translation>un nom et un âge</translation>
    </message>
    <message>
        <source>a warning for {drug} names this patient&apos;s {trait}</source>
        <translation>une mise en garde pour {drug} concerne ce patient ({trait})</translation>
    </message>
    <message>
        <source>about {amount}</source>
        <translation>environ {amount}</translation>
    </message>
    <message numerus="yes">
        <source>about {n} hour left</source>
        <comment>about {n} hours left</comment>
        <translation>
            <numerusform>encore {n} heure environ</numerusform>
            <numerusform>encore {n} heures environ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about {n} min left</source>
        <comment>about {n} min left</comment>
        <translation>
            <numerusform>encore {n} min environ</numerusform>
            <numerusform>encore {n} min environ</numerusform>
        </translation>
    </message>
    <message>
        <source>adolescent</source>
        <translation>adolescent</translation>
    </message>
    <message>
        <source>adult</source>
        <translation>adulte</translation>
    </message>
    <message>
        <source>age</source>
        <translation>âge</translation>
    </message>
    <message>
        <source>age {age}</source>
        <translation>âge de {age}</translation>
    </message>
    <message>
        <source>allergy</source>
        <translation>allergie</translation>
    </message>
    <message>
        <source>an allergy to {allergen}</source>
        <translation>une allergie à {allergen}</translation>
    </message>
    <message>
        <source>an infusion may be diluted</source>
        <translation>une perfusion peut être diluée</translation>
    </message>
    <message>
        <source>at least {amount}</source>
        <translation>au moins {amount}</translation>
    </message>
    <message>
        <source>at most {amount}</source>
        <translation>au plus {amount}</translation>
    </message>
    <message>
        <source>bilirubin</source>
        <translation>bilirubine</translation>
    </message>
    <message>
        <source>born {date}</source>
        <translation>naissance&#xa0;: {date}</translation>
    </message>
    <message>
        <source>both belong to the class {name}</source>
        <translation>les deux appartiennent à la classe {name}</translation>
    </message>
    <message>
        <source>breastfeeding</source>
        <translation>allaitement</translation>
    </message>
    <message>
        <source>cannot be set against the question, as Vade does not read their language</source>
        <translation>ne peut pas être confronté à la question, car Vade n’interprète pas leur langue</translation>
    </message>
    <message>
        <source>capsule</source>
        <translation>gélule</translation>
    </message>
    <message>
        <source>capsules</source>
        <translation>gélules</translation>
    </message>
    <message>
        <source>child</source>
        <translation>enfant</translation>
    </message>
    <message>
        <source>cholesterol</source>
        <translation>cholestérol</translation>
    </message>
    <message>
        <source>chosen documents</source>
        <translation>documents choisis</translation>
    </message>
    <message>
        <source>clinical data in CDA</source>
        <translation>des données cliniques en CDA</translation>
    </message>
    <message>
        <source>clinical data in FHIR</source>
        <translation>des données cliniques en FHIR</translation>
    </message>
    <message>
        <source>clinical data in FHIR XML</source>
        <translation>des données cliniques en FHIR XML</translation>
    </message>
    <message>
        <source>clinical data in HL7</source>
        <translation>des données cliniques en HL7</translation>
    </message>
    <message>
        <source>comparison</source>
        <translation>comparaison</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>pathologie</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>confirmé</translation>
    </message>
    <message>
        <source>contrast</source>
        <translation>opposition</translation>
    </message>
    <message>
        <source>creatinine</source>
        <translation>créatinine</translation>
    </message>
    <message>
        <source>current and superseded editions</source>
        <translation>éditions actuelles et remplacées</translation>
    </message>
    <message>
        <source>denial</source>
        <translation>négation</translation>
    </message>
    <message>
        <source>diastolic</source>
        <translation>pression diastolique</translation>
    </message>
    <message>
        <source>died {date}</source>
        <translation>décès&#xa0;: {date}</translation>
    </message>
    <message>
        <source>does not say that its dose is for a child</source>
        <translation>ne dit pas que sa dose est pour un enfant</translation>
    </message>
    <message>
        <source>does not say that its dose is for pregnancy</source>
        <translation>ne dit pas que sa dose vaut pendant la grossesse</translation>
    </message>
    <message>
        <source>does not say that its dose is for prevention</source>
        <translation>ne dit pas que sa dose est préventive</translation>
    </message>
    <message>
        <source>does not say that its dose is for {organ}</source>
        <translation>ne dit pas que sa dose tient compte de ce cas ({organ})</translation>
    </message>
    <message>
        <source>dose</source>
        <translation>dose</translation>
    </message>
    <message>
        <source>dose or unit</source>
        <translation>dose ou unité</translation>
    </message>
    <message>
        <source>draft</source>
        <translation>version provisoire</translation>
    </message>
    <message>
        <source>drops</source>
        <translation>gouttes</translation>
    </message>
    <message>
        <source>drug</source>
        <translation>médicament</translation>
    </message>
    <message>
        <source>eGFR</source>
        <translation>DFGe</translation>
    </message>
    <message>
        <source>elderly</source>
        <translation>personne âgée</translation>
    </message>
    <message>
        <source>evidence level {level} or stronger</source>
        <translation>niveau de preuve {level} ou plus fort</translation>
    </message>
    <message>
        <source>fact</source>
        <translation>fait</translation>
    </message>
    <message>
        <source>female</source>
        <translation>sexe féminin</translation>
    </message>
    <message>
        <source>female</source>
        <comment>a patient&apos;s sex</comment>
        <translation>féminin</translation>
    </message>
    <message>
        <source>first</source>
        <translation>d’abord</translation>
    </message>
    <message>
        <source>frequency</source>
        <translation>fréquence</translation>
    </message>
    <message>
        <source>from {year}</source>
        <translation>depuis {year}</translation>
    </message>
    <message>
        <source>gestation</source>
        <translation>âge gestationnel</translation>
    </message>
    <message>
        <source>gives a band that does not hold the patient&apos;s value</source>
        <translation>donne une tranche qui n’inclut pas la valeur du patient</translation>
    </message>
    <message>
        <source>gives a band whose numbers may be misprinted. Check it on the page</source>
        <translation>donne une tranche dont les chiffres sont peut-être mal imprimés. Vérifiez sur la page</translation>
    </message>
    <message>
        <source>gives a diluent or a strength, and not the dose</source>
        <translation>donne un diluant ou un dosage de produit, et non la dose</translation>
    </message>
    <message>
        <source>gives the dose of another drug</source>
        <translation>donne la dose d’un autre médicament</translation>
    </message>
    <message>
        <source>glucose</source>
        <translation>glycémie</translation>
    </message>
    <message>
        <source>group of patients</source>
        <translation>groupe de patients</translation>
    </message>
    <message>
        <source>haemoglobin</source>
        <translation>hémoglobine</translation>
    </message>
    <message>
        <source>in the quote</source>
        <translation>dans la citation</translation>
    </message>
    <message>
        <source>in this section</source>
        <translation>dans cette section</translation>
    </message>
    <message>
        <source>infant</source>
        <translation>nourrisson</translation>
    </message>
    <message>
        <source>inhaled</source>
        <translation>voie inhalée</translation>
    </message>
    <message>
        <source>installed</source>
        <translation>installé</translation>
    </message>
    <message>
        <source>interaction</source>
        <translation>interaction</translation>
    </message>
    <message>
        <source>intramuscular</source>
        <translation>voie intramusculaire</translation>
    </message>
    <message>
        <source>intravenous</source>
        <translation>voie intraveineuse</translation>
    </message>
    <message>
        <source>is about a combination</source>
        <translation>porte sur une association</translation>
    </message>
    <message>
        <source>is about another drug</source>
        <translation>porte sur un autre médicament</translation>
    </message>
    <message>
        <source>is for another age group</source>
        <translation>concerne une autre tranche d’âge</translation>
    </message>
    <message>
        <source>is for another route</source>
        <translation>concerne une autre voie d’administration</translation>
    </message>
    <message>
        <source>is for another severity or kind</source>
        <translation>concerne une autre gravité ou une autre forme</translation>
    </message>
    <message>
        <source>is for patients on dialysis</source>
        <translation>concerne les patients dialysés</translation>
    </message>
    <message>
        <source>is for {group}, which the question rules out</source>
        <translation>concerne un cas que la question exclut ({group})</translation>
    </message>
    <message>
        <source>is for {other}</source>
        <translation>concerne {other}</translation>
    </message>
    <message>
        <source>is in a document whose headings have not been read yet</source>
        <translation>est dans un document dont les titres n’ont pas encore été lus</translation>
    </message>
    <message>
        <source>it is a bolus, and not a rate to set a pump to</source>
        <translation>c’est un bolus, et non un débit à régler sur une pompe</translation>
    </message>
    <message>
        <source>it is unclear how {limit} applies, to one dose or to a day</source>
        <translation>on ne sait pas si {limit} vaut par prise ou par jour</translation>
    </message>
    <message>
        <source>it is unclear which drug “{written}” is for</source>
        <translation>on ne sait pas à quel médicament se rapporte «&#xa0;{written}&#xa0;»</translation>
    </message>
    <message>
        <source>it is unclear which ingredient “{written}” is of</source>
        <translation>on ne sait pas à quel principe actif se rapporte «&#xa0;{written}&#xa0;»</translation>
    </message>
    <message>
        <source>it is unclear whom “{written}” is for</source>
        <translation>on ne sait pas à qui s’applique «&#xa0;{written}&#xa0;»</translation>
    </message>
    <message>
        <source>it is unclear whom “{written}” is for: “{words}” may be misprinted</source>
        <translation>on ne sait pas à qui s’applique «&#xa0;{written}&#xa0;»&#xa0;: «&#xa0;{words}&#xa0;» est peut-être mal imprimé</translation>
    </message>
    <message>
        <source>it needs {needed} of memory, and this computer has {memory}</source>
        <translation>il faut {needed} de mémoire, et cet ordinateur en a {memory}</translation>
    </message>
    <message>
        <source>it needs {size} of free disk in {folder}, and {free} is free</source>
        <translation>il faut {size} d’espace libre dans {folder}, et il en reste {free}</translation>
    </message>
    <message>
        <source>its list of contents cannot be read</source>
        <translation>sa table des matières est illisible</translation>
    </message>
    <message>
        <source>kidney function</source>
        <translation>fonction rénale</translation>
    </message>
    <message>
        <source>left as it is</source>
        <translation>laissé tel quel</translation>
    </message>
    <message>
        <source>length of time</source>
        <translation>durée</translation>
    </message>
    <message>
        <source>literature</source>
        <translation>littérature</translation>
    </message>
    <message>
        <source>liver disease</source>
        <translation>maladie hépatique</translation>
    </message>
    <message>
        <source>llama-server, Ollama or another OpenAI-compatible server that you run.</source>
        <translation>llama-server, Ollama ou un autre serveur compatible OpenAI que vous gérez.</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>dose de charge</translation>
    </message>
    <message>
        <source>localhost:8080, or localhost:11434 for Ollama</source>
        <translation>localhost:8080, ou localhost:11434 pour Ollama</translation>
    </message>
    <message>
        <source>maintenance</source>
        <translation>dose d’entretien</translation>
    </message>
    <message>
        <source>male</source>
        <translation>sexe masculin</translation>
    </message>
    <message>
        <source>male</source>
        <comment>a patient&apos;s sex</comment>
        <translation>masculin</translation>
    </message>
    <message>
        <source>malnutrition</source>
        <translation>malnutrition</translation>
    </message>
    <message>
        <source>micrograms</source>
        <translation>microgrammes</translation>
    </message>
    <message>
        <source>named {name} in the files</source>
        <translation>nom dans les fichiers&#xa0;: {name}</translation>
    </message>
    <message>
        <source>nanograms</source>
        <translation>nanogrammes</translation>
    </message>
    <message>
        <source>neonate</source>
        <translation>nouveau-né</translation>
    </message>
    <message>
        <source>new ones join {collection}</source>
        <translation>les nouveaux vont dans {collection}</translation>
    </message>
    <message>
        <source>none</source>
        <comment>of the options</comment>
        <translation>aucune</translation>
    </message>
    <message>
        <source>none found in the record; ask</source>
        <translation>rien trouvé dans le dossier&#xa0;; à demander</translation>
    </message>
    <message>
        <source>none of them</source>
        <translation>aucune</translation>
    </message>
    <message>
        <source>not connected, and its documents stay</source>
        <translation>non connecté, et ses documents restent</translation>
    </message>
    <message>
        <source>not pregnant</source>
        <translation>non enceinte</translation>
    </message>
    <message>
        <source>not {term}</source>
        <translation>non&#xa0;: {term}</translation>
    </message>
    <message>
        <source>number</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>number of doses</source>
        <translation>nombre de prises</translation>
    </message>
    <message>
        <source>of {total}</source>
        <translation>sur {total}</translation>
    </message>
    <message>
        <source>of {total} · printed {printed}</source>
        <translation>sur {total} · imprimée {printed}</translation>
    </message>
    <message>
        <source>only one of the dose and the strength is said to be as {form}</source>
        <translation>de la dose et du dosage du produit, un seul est exprimé en {form}</translation>
    </message>
    <message>
        <source>only points elsewhere</source>
        <translation>ne fait que renvoyer ailleurs</translation>
    </message>
    <message>
        <source>or</source>
        <comment>before another dose that may be given instead</comment>
        <translation>ou</translation>
    </message>
    <message>
        <source>or {words}</source>
        <translation>ou {words}</translation>
    </message>
    <message>
        <source>oral</source>
        <translation>voie orale</translation>
    </message>
    <message>
        <source>other drug</source>
        <translation>autre médicament</translation>
    </message>
    <message>
        <source>p. {page}</source>
        <translation>p. {page}</translation>
    </message>
    <message>
        <source>p. {page} (printed {label})</source>
        <translation>p. {page} (numérotée {label})</translation>
    </message>
    <message>
        <source>p. {page} of {file}</source>
        <translation>p. {page} de {file}</translation>
    </message>
    <message>
        <source>permission was denied. Use a folder that you may write to</source>
        <translation>l’accès a été refusé. Utilisez un dossier où vous pouvez écrire</translation>
    </message>
    <message>
        <source>potassium</source>
        <translation>potassium</translation>
    </message>
    <message>
        <source>pregnancy</source>
        <translation>grossesse</translation>
    </message>
    <message>
        <source>pregnant</source>
        <translation>femme enceinte</translation>
    </message>
    <message>
        <source>prematurity</source>
        <translation>prématurité</translation>
    </message>
    <message>
        <source>read from a scan</source>
        <translation>lu sur un scan</translation>
    </message>
    <message>
        <source>recent word on pregnancy</source>
        <translation>information récente sur une grossesse</translation>
    </message>
    <message>
        <source>recommended</source>
        <translation>recommandé</translation>
    </message>
    <message>
        <source>rectal</source>
        <translation>voie rectale</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>rejeté</translation>
    </message>
    <message>
        <source>respiratory rate</source>
        <translation>fréquence respiratoire</translation>
    </message>
    <message>
        <source>retracted</source>
        <translation>rétracté</translation>
    </message>
    <message>
        <source>route</source>
        <translation>voie</translation>
    </message>
    <message>
        <source>salt</source>
        <translation>sel</translation>
    </message>
    <message>
        <source>saturation</source>
        <translation>saturation</translation>
    </message>
    <message>
        <source>several lines may answer</source>
        <translation>plusieurs lignes peuvent répondre</translation>
    </message>
    <message>
        <source>side effects</source>
        <translation>effets indésirables</translation>
    </message>
    <message>
        <source>sodium</source>
        <translation>sodium</translation>
    </message>
    <message>
        <source>someone else&apos;s {term}</source>
        <translation>{term} (autre personne)</translation>
    </message>
    <message>
        <source>source</source>
        <translation>source</translation>
    </message>
    <message>
        <source>subcutaneous</source>
        <translation>voie sous-cutanée</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>suggéré</translation>
    </message>
    <message>
        <source>superseded</source>
        <translation>remplacé</translation>
    </message>
    <message>
        <source>superseded editions too</source>
        <translation>éditions remplacées comprises</translation>
    </message>
    <message>
        <source>suppositories</source>
        <translation>suppositoires</translation>
    </message>
    <message>
        <source>suppository</source>
        <translation>suppositoire</translation>
    </message>
    <message>
        <source>systolic</source>
        <translation>pression systolique</translation>
    </message>
    <message>
        <source>tablet</source>
        <translation>comprimé</translation>
    </message>
    <message>
        <source>tablets</source>
        <translation>comprimés</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>température</translation>
    </message>
    <message>
        <source>the certificate of {host} could not be verified (check this computer&apos;s date; behind a proxy, name its certificate in REQUESTS_CA_BUNDLE)</source>
        <translation>le certificat de {host} n’a pas pu être vérifié (vérifiez la date de cet ordinateur&#xa0;; derrière un proxy, indiquez son certificat dans REQUESTS_CA_BUNDLE)</translation>
    </message>
    <message>
        <source>the connection broke, and {host} cannot resume</source>
        <translation>la connexion a été coupée, et {host} ne permet pas la reprise</translation>
    </message>
    <message>
        <source>the connection to {host} keeps breaking</source>
        <translation>la connexion à {host} ne cesse de se couper</translation>
    </message>
    <message>
        <source>the disk is full. Free some space, or use another disk</source>
        <translation>le disque est plein. Libérez de l’espace, ou utilisez un autre disque</translation>
    </message>
    <message>
        <source>the disk is read-only. Unlock it, or use another disk</source>
        <translation>le disque est en lecture seule. Déverrouillez-le, ou utilisez un autre disque</translation>
    </message>
    <message>
        <source>the disk takes no file this large. Use another disk</source>
        <translation>le disque n’accepte pas un fichier aussi gros. Utilisez un autre disque</translation>
    </message>
    <message>
        <source>the dose depends on a value that the question does not give</source>
        <translation>la dose dépend d’une valeur que la question ne donne pas</translation>
    </message>
    <message>
        <source>the dose goes by weight. Add the weight to your question</source>
        <translation>la dose dépend du poids. Ajoutez le poids à votre question</translation>
    </message>
    <message>
        <source>the dose goes by {measure}</source>
        <translation>la dose se calcule selon «&#xa0;{measure}&#xa0;»</translation>
    </message>
    <message>
        <source>the dose is a rate</source>
        <translation>la dose est un débit</translation>
    </message>
    <message>
        <source>the dose is in {ours}, and the strength in {theirs}</source>
        <translation>la dose est en {ours}, et le dosage du produit en {theirs}</translation>
    </message>
    <message>
        <source>the dose is of a combination, or of one of its ingredients</source>
        <translation>la dose est celle d’une association, ou de l’un de ses composants</translation>
    </message>
    <message>
        <source>the dose is {routes}, and this strength is not</source>
        <translation>la dose se donne par {routes}, mais pas cette présentation</translation>
    </message>
    <message>
        <source>the dose was read from a scan, where a digit can be misread</source>
        <translation>la dose a été lue sur un scan, où un chiffre peut être mal lu</translation>
    </message>
    <message>
        <source>the limit {limit} cannot be set against “{written}”</source>
        <translation>la limite {limit} ne peut pas être comparée à «&#xa0;{written}&#xa0;»</translation>
    </message>
    <message>
        <source>the limit {limit} goes by weight, and the dose does not</source>
        <translation>la limite {limit} dépend du poids, mais pas la dose</translation>
    </message>
    <message>
        <source>the minimum is above the maximum</source>
        <translation>le minimum est supérieur au maximum</translation>
    </message>
    <message>
        <source>the number in the limit {limit} may be misread</source>
        <translation>le nombre de la limite {limit} est peut-être mal lu</translation>
    </message>
    <message>
        <source>the number in “{written}” could be read in more than one way</source>
        <translation>le nombre dans «&#xa0;{written}&#xa0;» peut se lire de plusieurs façons</translation>
    </message>
    <message>
        <source>the proxy server could not be reached</source>
        <translation>le serveur proxy est injoignable</translation>
    </message>
    <message>
        <source>the question gives more than one weight</source>
        <translation>la question donne plusieurs poids</translation>
    </message>
    <message>
        <source>the question is about an overdose</source>
        <translation>la question porte sur un surdosage</translation>
    </message>
    <message>
        <source>the question mentions {state}, and “{written}” is not said to allow for it</source>
        <translation>la question mentionne un cas particulier ({state}), et rien ne dit que «&#xa0;{written}&#xa0;» en tient compte</translation>
    </message>
    <message>
        <source>the quote does not call “{written}” a {stage} dose</source>
        <translation>la citation ne présente pas «&#xa0;{written}&#xa0;» comme une {stage}</translation>
    </message>
    <message>
        <source>the quote does not make clear whether “{written}” is for one dose or for a day</source>
        <translation>la citation ne précise pas si «&#xa0;{written}&#xa0;» vaut par prise ou par jour</translation>
    </message>
    <message>
        <source>the quote does not say that “{written}” is for a newborn</source>
        <translation>la citation ne dit pas que «&#xa0;{written}&#xa0;» vaut pour un nouveau-né</translation>
    </message>
    <message>
        <source>the quote gives several doses ({listed}), and more than one may apply</source>
        <translation>la citation donne plusieurs doses ({listed}), et plus d’une peut s’appliquer</translation>
    </message>
    <message>
        <source>the quote has a per-kg amount that Vade cannot read with certainty</source>
        <translation>la citation contient une quantité par kg que Vade ne peut pas lire avec certitude</translation>
    </message>
    <message>
        <source>the quote has an implausible quantity</source>
        <translation>la citation contient une quantité invraisemblable</translation>
    </message>
    <message>
        <source>the record says none are known</source>
        <translation>aucune connue selon le dossier</translation>
    </message>
    <message>
        <source>the result would be above the adult dose{where}, {dose}</source>
        <translation>le résultat dépasserait la dose adulte{where}, {dose}</translation>
    </message>
    <message>
        <source>the result would be above {limit}{where}</source>
        <translation>le résultat dépasserait {limit}{where}</translation>
    </message>
    <message>
        <source>the row is for “{cell}”, which cannot be set against this patient</source>
        <translation>la ligne concerne «&#xa0;{cell}&#xa0;», ce qui ne peut pas être comparé à ce patient</translation>
    </message>
    <message>
        <source>the same list also gives “{written}”, and the question does not say which applies</source>
        <translation>la même liste donne aussi «&#xa0;{written}&#xa0;», et la question ne dit pas quelle dose s’applique</translation>
    </message>
    <message>
        <source>the same table also gives “{written}”, and the question does not say which applies</source>
        <translation>le même tableau donne aussi «&#xa0;{written}&#xa0;», et la question ne dit pas quelle dose s’applique</translation>
    </message>
    <message>
        <source>the section also gives “{words}”, which may fit this patient better</source>
        <translation>la section donne aussi «&#xa0;{words}&#xa0;», qui convient peut-être mieux à ce patient</translation>
    </message>
    <message>
        <source>the source carries a warning</source>
        <translation>la source fait l’objet d’un avertissement</translation>
    </message>
    <message>
        <source>the source has been retracted</source>
        <translation>la source a été rétractée</translation>
    </message>
    <message>
        <source>the source says “{words}”</source>
        <translation>la source indique «&#xa0;{words}&#xa0;»</translation>
    </message>
    <message>
        <source>the sources differ</source>
        <translation>les sources divergent</translation>
    </message>
    <message>
        <source>the table gives this weight a dose of its own, “{cell}”</source>
        <translation>le tableau donne une dose propre à ce poids, «&#xa0;{cell}&#xa0;»</translation>
    </message>
    <message>
        <source>the weight is from the last question</source>
        <translation>le poids vient de la question précédente</translation>
    </message>
    <message>
        <source>the weight is in two parts. Give it as one number, in kg</source>
        <translation>le poids est en deux parties. Donnez-le en un seul nombre, en kg</translation>
    </message>
    <message>
        <source>then</source>
        <translation>puis</translation>
    </message>
    <message>
        <source>this age</source>
        <translation>cet âge</translation>
    </message>
    <message>
        <source>this processor is too old for written answers, which need AVX2</source>
        <translation>ce processeur est trop ancien pour les réponses rédigées, qui exigent AVX2</translation>
    </message>
    <message>
        <source>this weight is outside every band of the section&apos;s table</source>
        <translation>ce poids est hors de toutes les tranches du tableau de la section</translation>
    </message>
    <message>
        <source>title and publisher</source>
        <translation>titre et éditeur</translation>
    </message>
    <message>
        <source>to</source>
        <translation>à</translation>
    </message>
    <message>
        <source>topical</source>
        <translation>voie locale</translation>
    </message>
    <message>
        <source>undated</source>
        <translation>sans date</translation>
    </message>
    <message>
        <source>under a minute left</source>
        <translation>moins d’une minute</translation>
    </message>
    <message>
        <source>units</source>
        <translation>unités</translation>
    </message>
    <message>
        <source>up to {year}</source>
        <translation>jusqu’en {year}</translation>
    </message>
    <message>
        <source>value</source>
        <translation>valeur</translation>
    </message>
    <message>
        <source>veterinary</source>
        <translation>vétérinaire</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>poids</translation>
    </message>
    <message>
        <source>what to do</source>
        <translation>conduite à tenir</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>retiré</translation>
    </message>
    <message>
        <source>word</source>
        <translation>mot</translation>
    </message>
    <message>
        <source>your share of the disk is full. Free some space, or use another disk</source>
        <translation>votre quota de disque est atteint. Libérez de l’espace, ou utilisez un autre disque</translation>
    </message>
    <message>
        <source>{age} in a note ({date})</source>
        <translation>{age} dans une note ({date})</translation>
    </message>
    <message>
        <source>{age}, born {date}</source>
        <translation>{age}, naissance le {date}</translation>
    </message>
    <message>
        <source>{allergen} belongs to the class {drug}</source>
        <translation>{allergen} appartient à la classe {drug}</translation>
    </message>
    <message>
        <source>{amount} may be a minimum</source>
        <translation>{amount} est peut-être un minimum</translation>
    </message>
    <message>
        <source>{amount}, above the maximum</source>
        <translation>{amount}, au-dessus du maximum</translation>
    </message>
    <message>
        <source>{amount}, for the whole day</source>
        <translation>{amount}, pour toute la journée</translation>
    </message>
    <message>
        <source>{amount}, for the whole day, to be divided{often}</source>
        <translation>{amount}, pour toute la journée, à répartir{often}</translation>
    </message>
    <message>
        <source>{barrier} Read each option&apos;s passage.</source>
        <translation>{barrier} Lisez le passage de chaque option.</translation>
    </message>
    <message>
        <source>{count} already in the library</source>
        <translation>déjà dans la bibliothèque&#xa0;: {count}</translation>
    </message>
    <message>
        <source>{count} moved to the bin</source>
        <translation>mis à la corbeille&#xa0;: {count}</translation>
    </message>
    <message>
        <source>{count} updated</source>
        <translation>mis à jour&#xa0;: {count}</translation>
    </message>
    <message>
        <source>{drug} belongs to that class</source>
        <translation>{drug} appartient à cette classe</translation>
    </message>
    <message>
        <source>{drug} is labelled as salt or as base, and the dose does not say which</source>
        <translation>{drug} est étiqueté en sel ou en base, et la dose ne précise pas lequel</translation>
    </message>
    <message>
        <source>{drug} may cross-react with it</source>
        <translation>une réaction croisée est possible avec {drug}</translation>
    </message>
    <message>
        <source>{drug} with a possible allergy to {allergen}</source>
        <translation>{drug} et allergie possible à {allergen}</translation>
    </message>
    <message>
        <source>{drug} with an allergy to {allergen}</source>
        <translation>{drug} et allergie à {allergen}</translation>
    </message>
    <message>
        <source>{drug} with {other}</source>
        <translation>{drug} et {other}</translation>
    </message>
    <message>
        <source>{failure}: it needs {size} of free disk in {folder}, and {free} is free. Free some space, then try again.</source>
        <translation>{failure}&#xa0;: il faut {size} d’espace libre dans {folder}, et il en reste {free}. Libérez de l’espace, puis réessayez.</translation>
    </message>
    <message>
        <source>{figure} fell from {before} to {after}.</source>
        <translation>{figure}&#xa0;: baisse de {before} à {after}.</translation>
    </message>
    <message>
        <source>{figure} slowed from {before} to {after}.</source>
        <translation>{figure}&#xa0;: ralentissement de {before} à {after}.</translation>
    </message>
    <message>
        <source>{file} cannot be used: {why}. Have it made again.</source>
        <translation>{file} est inutilisable&#xa0;: {why}. Faites-le refaire.</translation>
    </message>
    <message>
        <source>{file} from {host} does not match its pinned checksum, so it was discarded (a Wi-Fi login page or a proxy may have answered instead)</source>
        <translation>{file}, reçu de {host}, n’a pas la somme de contrôle attendue et a été écarté (une page de connexion Wi-Fi ou un proxy a peut-être répondu à sa place)</translation>
    </message>
    <message>
        <source>{file} is an update to the pack “{title}” of {date}, which this library has not imported. Import that first, or ask for a full pack.</source>
        <translation>{file} est une mise à jour du paquet «&#xa0;{title}&#xa0;» du {date}, que cette bibliothèque n’a pas importé. Importez-le d’abord, ou demandez un paquet complet.</translation>
    </message>
    <message>
        <source>{file} looks like one patient’s record.</source>
        <translation>{file} ressemble au dossier d’un patient.</translation>
    </message>
    <message>
        <source>{file} was damaged, so it was discarded and must be downloaded from its start</source>
        <translation>{file} était endommagé&#xa0;: il a été écarté et doit être téléchargé depuis le début</translation>
    </message>
    <message>
        <source>{first}, and {second}</source>
        <translation>{first}, et {second}</translation>
    </message>
    <message>
        <source>{folder} holds the watched folder {other}. Stop watching that first.</source>
        <translation>{folder} contient le dossier surveillé {other}. Cessez d’abord de surveiller celui-ci.</translation>
    </message>
    <message>
        <source>{folder} is not a folder. Check the name, and connect its drive.</source>
        <translation>{folder} n’est pas un dossier. Vérifiez le nom et branchez son disque.</translation>
    </message>
    <message>
        <source>{folder} is the library’s own. Choose a folder of documents.</source>
        <translation>{folder} est le dossier de la bibliothèque. Choisissez un dossier de documents.</translation>
    </message>
    <message>
        <source>{folder} is watched already, as part of {other}.</source>
        <translation>{folder} est déjà surveillé, dans {other}.</translation>
    </message>
    <message>
        <source>{grade} (key {key}): next in {next}</source>
        <translation>{grade} (touche {key})&#xa0;: à revoir dans {next}</translation>
    </message>
    <message>
        <source>{grade} ({key})
{next}</source>
        <translation>{grade} ({key})
{next}</translation>
    </message>
    <message>
        <source>{headings} (read from a scan)</source>
        <translation>{headings} (lu sur un scan)</translation>
    </message>
    <message>
        <source>{host} could not be reached (is this computer online?)</source>
        <translation>{host} est injoignable (cet ordinateur est-il connecté&#xa0;?)</translation>
    </message>
    <message>
        <source>{host} did not answer in time</source>
        <translation>{host} n’a pas répondu à temps</translation>
    </message>
    <message>
        <source>{host} did not hand over {name} (HTTP {status})</source>
        <translation>{host} n’a pas fourni {name} (HTTP {status})</translation>
    </message>
    <message>
        <source>{host} is not working at the moment (HTTP {status})</source>
        <translation>{host} ne fonctionne pas pour le moment (HTTP {status})</translation>
    </message>
    <message>
        <source>{installed} is incomplete or damaged. Copy it again</source>
        <translation>{installed} est incomplet ou endommagé. Copiez-le de nouveau</translation>
    </message>
    <message>
        <source>{label} is contradicted.</source>
        <translation>L’option {label} est contredite.</translation>
    </message>
    <message>
        <source>{label} is supported.</source>
        <translation>L’option {label} est étayée.</translation>
    </message>
    <message>
        <source>{label}:</source>
        <translation>{label}&#xa0;:</translation>
    </message>
    <message>
        <source>{label}Not converted: that is over {many}. Check the strength.</source>
        <translation>{label}Non converti&#xa0;: cela dépasse {many}. Vérifiez le dosage du produit.</translation>
    </message>
    <message>
        <source>{label}Not converted: {why}.</source>
        <translation>{label}Non converti&#xa0;: {why}.</translation>
    </message>
    <message>
        <source>{level} · {name}, or stronger</source>
        <translation>{level} · {name}, ou plus fort</translation>
    </message>
    <message>
        <source>{licence}. Free software, with no warranty.</source>
        <translation>{licence}. Logiciel libre, sans garantie.</translation>
    </message>
    <message>
        <source>{limit}{where} may limit this dose</source>
        <translation>{limit}{where} limite peut-être cette dose</translation>
    </message>
    <message>
        <source>{line}, {place}. Open it in {file}</source>
        <translation>{line}, {place}. Ouvrir dans {file}</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} à {high}</translation>
    </message>
    <message>
        <source>{names} and {more} more</source>
        <translation>{names} et {more} de plus</translation>
    </message>
    <message>
        <source>{name} has a published correction, which may change this. Read that first.</source>
        <translation>{name} a un erratum publié, qui peut modifier ceci. Lisez-le d’abord.</translation>
    </message>
    <message>
        <source>{name} has been erased or read again since.</source>
        <translation>{name} a été effacé ou relu depuis.</translation>
    </message>
    <message>
        <source>{name} has been retracted.</source>
        <translation>{name} a fait l’objet d’une rétractation.</translation>
    </message>
    <message>
        <source>{name} has been updated by a later publication. Read that first.</source>
        <translation>{name} a été mis à jour par une publication ultérieure. Lisez-la d’abord.</translation>
    </message>
    <message>
        <source>{name} has tracked changes or comments that nobody has settled. Check the file.</source>
        <translation>{name} contient des modifications suivies ou des commentaires en suspens. Vérifiez le fichier.</translation>
    </message>
    <message>
        <source>{name} is about a medicine for animals. Its doses are not for people.</source>
        <translation>{name} porte sur un médicament vétérinaire. Ses doses ne sont pas destinées à l’être humain.</translation>
    </message>
    <message>
        <source>{name} is marked as a draft. Find the approved version.</source>
        <translation>{name} porte la mention de version provisoire. Cherchez la version approuvée.</translation>
    </message>
    <message>
        <source>{name} is marked as withdrawn or replaced. Find the current version.</source>
        <translation>{name} porte une mention de retrait ou de remplacement. Cherchez la version en vigueur.</translation>
    </message>
    <message>
        <source>{name} is the subject of an expression of concern. Read that first.</source>
        <translation>{name} fait l’objet d’un avis de réserves de l’éditeur. Lisez-le d’abord.</translation>
    </message>
    <message>
        <source>{name} update {date}</source>
        <translation>{name} mise à jour {date}</translation>
    </message>
    <message>
        <source>{name} {date}</source>
        <translation>{name} {date}</translation>
    </message>
    <message>
        <source>{name}, with provisos</source>
        <translation>{name}, sous réserves</translation>
    </message>
    <message>
        <source>{name}: open {source}</source>
        <translation>{name}&#xa0;: ouvrir {source}</translation>
    </message>
    <message>
        <source>{newer} looks like a newer edition of {older}.</source>
        <translation>{newer} semble être une édition plus récente de {older}.</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} sur {total}</translation>
    </message>
    <message numerus="yes">
        <source>{n} already in your library.</source>
        <comment>{n} already in your library.</comment>
        <translation>
            <numerusform>{n} déjà dans votre bibliothèque.</numerusform>
            <numerusform>{n} déjà dans votre bibliothèque.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} answer to review</source>
        <comment>{n} answers to review</comment>
        <translation>
            <numerusform>{n} réponse à relire</numerusform>
            <numerusform>{n} réponses à relire</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} bookmark</source>
        <comment>{n} bookmarks</comment>
        <translation>
            <numerusform>{n} signet</numerusform>
            <numerusform>{n} signets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} card</source>
        <comment>{n} cards</comment>
        <translation>
            <numerusform>{n} carte</numerusform>
            <numerusform>{n} cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} card is due</source>
        <comment>{n} cards are due</comment>
        <translation>
            <numerusform>{n} carte à réviser</numerusform>
            <numerusform>{n} cartes à réviser</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} card is unticked because its source needs checking.</source>
        <comment>{n} cards are unticked because their source needs checking.</comment>
        <translation>
            <numerusform>{n} carte est décochée, car sa source est à vérifier.</numerusform>
            <numerusform>{n} cartes sont décochées, car leur source est à vérifier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} change</source>
        <comment>{n} changes</comment>
        <translation>
            <numerusform>{n} changement</numerusform>
            <numerusform>{n} changements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} day</source>
        <comment>{n} days</comment>
        <translation>
            <numerusform>{n} jour</numerusform>
            <numerusform>{n} jours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} document</source>
        <comment>{n} documents</comment>
        <translation>
            <numerusform>{n} document</numerusform>
            <numerusform>{n} documents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} document has pages that could not be searched. The Library says which.</source>
        <comment>{n} documents have pages that could not be searched. The Library says which.</comment>
        <translation>
            <numerusform>{n} document a des pages où la recherche a été impossible. La Bibliothèque indique lesquelles.</numerusform>
            <numerusform>{n} documents ont des pages où la recherche a été impossible. La Bibliothèque indique lesquelles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} document looks like a patient’s record, and gives no answers.</source>
        <comment>{n} documents look like patients’ records, and give no answers.</comment>
        <translation>
            <numerusform>{n} document ressemble à un dossier de patient et ne donne pas de réponses.</numerusform>
            <numerusform>{n} documents ressemblent à des dossiers de patients et ne donnent pas de réponses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} document selected</source>
        <comment>{n} documents selected</comment>
        <translation>
            <numerusform>{n} document sélectionné</numerusform>
            <numerusform>{n} documents sélectionnés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} document, {size}, in {file}.</source>
        <comment>{n} documents, {size}, in {file}.</comment>
        <translation>
            <numerusform>{n} document, {size}, dans {file}.</numerusform>
            <numerusform>{n} documents, {size}, dans {file}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} duplicate was merged.</source>
        <comment>{n} duplicates were merged.</comment>
        <translation>
            <numerusform>{n} doublon fusionné.</numerusform>
            <numerusform>{n} doublons fusionnés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} file</source>
        <comment>{n} files</comment>
        <translation>
            <numerusform>{n} fichier</numerusform>
            <numerusform>{n} fichiers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} file could not be read:</source>
        <comment>{n} files could not be read:</comment>
        <translation>
            <numerusform>{n} fichier n’a pas pu être lu&#xa0;:</numerusform>
            <numerusform>{n} fichiers n’ont pas pu être lus&#xa0;:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} file failed, and will be tried once changed.</source>
        <comment>{n} files failed, and will be tried once changed.</comment>
        <translation>
            <numerusform>{n} fichier en échec&#xa0;; nouvel essai après modification.</numerusform>
            <numerusform>{n} fichiers en échec&#xa0;; nouvel essai après modification.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} file was not added:</source>
        <comment>{n} files were not added:</comment>
        <translation>
            <numerusform>{n} fichier non ajouté&#xa0;:</numerusform>
            <numerusform>{n} fichiers non ajoutés&#xa0;:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} file was there already.</source>
        <comment>{n} files were there already.</comment>
        <translation>
            <numerusform>{n} fichier y était déjà.</numerusform>
            <numerusform>{n} fichiers y étaient déjà.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} hour</source>
        <comment>{n} hours</comment>
        <translation>
            <numerusform>{n} heure</numerusform>
            <numerusform>{n} heures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} match in {documents}</source>
        <comment>{n} matches in {documents}</comment>
        <translation>
            <numerusform>{n} résultat dans {documents}</numerusform>
            <numerusform>{n} résultats dans {documents}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} match in {title}</source>
        <comment>{n} matches in {title}</comment>
        <translation>
            <numerusform>{n} résultat dans {title}</numerusform>
            <numerusform>{n} résultats dans {title}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} minute</source>
        <comment>{n} minutes</comment>
        <translation>
            <numerusform>{n} minute</numerusform>
            <numerusform>{n} minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} miss. Open it to see why.</source>
        <comment>{n} misses. Open one to see why.</comment>
        <translation>
            <numerusform>{n} échec. Ouvrez-le pour savoir pourquoi.</numerusform>
            <numerusform>{n} échecs. Ouvrez-en un pour savoir pourquoi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} month</source>
        <comment>{n} months</comment>
        <translation>
            <numerusform>{n} mois</numerusform>
            <numerusform>{n} mois</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more</source>
        <comment>{n} more</comment>
        <translation>
            <numerusform>{n} autre</numerusform>
            <numerusform>{n} autres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more after this</source>
        <comment>{n} more after this</comment>
        <translation>
            <numerusform>encore {n} ensuite</numerusform>
            <numerusform>encore {n} ensuite</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more passage</source>
        <comment>{n} more passages</comment>
        <translation>
            <numerusform>{n} autre passage</numerusform>
            <numerusform>{n} autres passages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more section is not shown. Search to find it.</source>
        <comment>{n} more sections are not shown. Search to find them.</comment>
        <translation>
            <numerusform>{n} autre section n’est pas affichée. Lancez une recherche pour la trouver.</numerusform>
            <numerusform>{n} autres sections ne sont pas affichées. Lancez une recherche pour les trouver.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} newer edition to confirm</source>
        <comment>{n} newer editions to confirm</comment>
        <translation>
            <numerusform>{n} nouvelle édition à confirmer</numerusform>
            <numerusform>{n} nouvelles éditions à confirmer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} not fully checked</source>
        <comment>{n} not fully checked</comment>
        <translation>
            <numerusform>{n} non entièrement vérifié</numerusform>
            <numerusform>{n} non entièrement vérifiés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} of your highlights and notes</source>
        <comment>{n} of your highlights and notes</comment>
        <translation>
            <numerusform>{n} de vos surlignages et notes</numerusform>
            <numerusform>{n} de vos surlignages et notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} page</source>
        <comment>{n} pages</comment>
        <translation>
            <numerusform>{n} page</numerusform>
            <numerusform>{n} pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} page unread</source>
        <comment>{n} pages unread</comment>
        <translation>
            <numerusform>{n} page non lue</numerusform>
            <numerusform>{n} pages non lues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} paper is still being read.</source>
        <comment>{n} papers are still being read.</comment>
        <translation>
            <numerusform>{n} article encore en cours de lecture.</numerusform>
            <numerusform>{n} articles encore en cours de lecture.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} place hidden, {k} put back</source>
        <comment>{n} places hidden, {k} put back</comment>
        <translation>
            <numerusform>{n} passage masqué, rétablis&#xa0;: {k}</numerusform>
            <numerusform>{n} passages masqués, rétablis&#xa0;: {k}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} place to fill in (F3)</source>
        <comment>{n} places to fill in (F3)</comment>
        <translation>
            <numerusform>{n} champ à compléter (F3)</numerusform>
            <numerusform>{n} champs à compléter (F3)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} question, run on {date}</source>
        <comment>{n} questions, run on {date}</comment>
        <translation>
            <numerusform>{n} question, exécution du {date}</numerusform>
            <numerusform>{n} questions, exécution du {date}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} recommendation, found by its wording. The document may make more.</source>
        <comment>{n} recommendations, found by their wording. The document may make more.</comment>
        <translation>
            <numerusform>{n} recommandation, repérée à sa formulation. Le document peut en contenir d’autres.</numerusform>
            <numerusform>{n} recommandations, repérées à leur formulation. Le document peut en contenir d’autres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} sentence withheld. Why?</source>
        <comment>{n} sentences withheld. Why?</comment>
        <translation>
            <numerusform>{n} phrase écartée. Pourquoi&#xa0;?</numerusform>
            <numerusform>{n} phrases écartées. Pourquoi&#xa0;?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} study is new or newly retracted</source>
        <comment>{n} studies are new or newly retracted</comment>
        <translation>
            <numerusform>{n} étude nouvelle ou récemment rétractée</numerusform>
            <numerusform>{n} études nouvelles ou récemment rétractées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} study is new since {since}.</source>
        <comment>{n} studies are new since {since}.</comment>
        <translation>
            <numerusform>{n} nouvelle étude depuis le {since}.</numerusform>
            <numerusform>{n} nouvelles études depuis le {since}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} study is on the topic.</source>
        <comment>{n} studies are on the topic.</comment>
        <translation>
            <numerusform>{n} étude porte sur le sujet.</numerusform>
            <numerusform>{n} études portent sur le sujet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} study that you read has since been retracted.</source>
        <comment>{n} studies that you read have since been retracted.</comment>
        <translation>
            <numerusform>{n} étude que vous avez lue a été rétractée depuis.</numerusform>
            <numerusform>{n} études que vous avez lues ont été rétractées depuis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} test question no longer gets the right answer.</source>
        <comment>{n} test questions no longer get the right answer.</comment>
        <translation>
            <numerusform>{n} question test n’obtient plus la bonne réponse.</numerusform>
            <numerusform>{n} questions tests n’obtiennent plus la bonne réponse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} test question now ends in an error.</source>
        <comment>{n} test questions now end in an error.</comment>
        <translation>
            <numerusform>{n} question test aboutit désormais à une erreur.</numerusform>
            <numerusform>{n} questions tests aboutissent désormais à une erreur.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} week</source>
        <comment>{n} weeks</comment>
        <translation>
            <numerusform>{n} semaine</numerusform>
            <numerusform>{n} semaines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} year</source>
        <comment>{n} years</comment>
        <translation>
            <numerusform>{n} an</numerusform>
            <numerusform>{n} ans</numerusform>
        </translation>
    </message>
    <message>
        <source>{one} and {other}</source>
        <translation>{one} et {other}</translation>
    </message>
    <message>
        <source>{one} or {other}</source>
        <translation>{one} ou {other}</translation>
    </message>
    <message>
        <source>{opening}. The library warns of it with {drug}.</source>
        <translation>{opening}. La bibliothèque met en garde à ce sujet avec {drug}.</translation>
    </message>
    <message>
        <source>{opening}. The source names it.</source>
        <translation>{opening}. La source mentionne cet allergène.</translation>
    </message>
    <message>
        <source>{opening}. This answer is about {drug}, and {link}.</source>
        <translation>{opening}. Cette réponse porte sur {drug}, et {link}.</translation>
    </message>
    <message>
        <source>{opening}. This answer is about {drug}.</source>
        <translation>{opening}. Cette réponse porte sur {drug}.</translation>
    </message>
    <message>
        <source>{opening}. Vade cannot tell what it is to. Find out first.</source>
        <translation>{opening}. Vade ne peut pas déterminer l’allergène. Renseignez-vous d’abord.</translation>
    </message>
    <message>
        <source>{pair}: your library advises against it.</source>
        <translation>{pair}&#xa0;: votre bibliothèque le déconseille.</translation>
    </message>
    <message>
        <source>{pair}: your library has a caution.</source>
        <translation>{pair}&#xa0;: votre bibliothèque contient une mise en garde.</translation>
    </message>
    <message>
        <source>{pair}: {link}.</source>
        <translation>{pair}&#xa0;: {link}.</translation>
    </message>
    <message>
        <source>{path} exists, and is no PDF that Vade made. Choose a new name.</source>
        <translation>{path} existe déjà, et n’est pas un PDF créé par Vade. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>{question} Add one: {facts}</source>
        <translation>{question} Ajoutez au choix&#xa0;: {facts}</translation>
    </message>
    <message>
        <source>{reason} It has not been used.</source>
        <translation>{reason} Cette donnée n’a pas été utilisée.</translation>
    </message>
    <message>
        <source>{remark} It would be slow on this computer.</source>
        <translation>{remark} Il serait lent sur cet ordinateur.</translation>
    </message>
    <message>
        <source>{role}: {term}. Remove it and ask again</source>
        <translation>{role}&#xa0;: {term}. Retirer et redemander</translation>
    </message>
    <message>
        <source>{size} GB</source>
        <translation>{size} Go</translation>
    </message>
    <message>
        <source>{size} MB</source>
        <translation>{size} Mo</translation>
    </message>
    <message>
        <source>{size} kB</source>
        <translation>{size} ko</translation>
    </message>
    <message>
        <source>{source}, p. {page}</source>
        <translation>{source}, p. {page}</translation>
    </message>
    <message numerus="yes">
        <source>{stage} · {n} passage</source>
        <comment>{stage} · {n} passages</comment>
        <translation>
            <numerusform>{stage} · {n} passage</numerusform>
            <numerusform>{stage} · {n} passages</numerusform>
        </translation>
    </message>
    <message>
        <source>{target} is inside the library. Choose another folder, or a USB stick.</source>
        <translation>{target} est dans la bibliothèque. Choisissez un autre dossier, ou une clé USB.</translation>
    </message>
    <message>
        <source>{term} (carried over)</source>
        <translation>{term} (repris)</translation>
    </message>
    <message>
        <source>{term} (corrected from “{typed}”)</source>
        <translation>{term} (correction de «&#xa0;{typed}&#xa0;»)</translation>
    </message>
    <message>
        <source>{term} (from last question)</source>
        <translation>{term} (question précédente)</translation>
    </message>
    <message>
        <source>{title} (continued)</source>
        <translation>{title} (suite)</translation>
    </message>
    <message>
        <source>{title} cannot be had as a download of {size}: {cause}. It can be made from a larger download, of {larger}.</source>
        <translation>{title} n’est pas disponible en téléchargement de {size}&#xa0;: {cause}. Il peut être créé à partir d’un téléchargement plus gros, de {larger}.</translation>
    </message>
    <message>
        <source>{title} could not be installed: {cause}. {advice}</source>
        <translation>{title} n’a pas pu être installé&#xa0;: {cause}. {advice}</translation>
    </message>
    <message>
        <source>{topic} ({n} to read)</source>
        <translation>{topic} ({n} à lire)</translation>
    </message>
    <message numerus="yes">
        <source>{topic} · asked {n} time</source>
        <comment>{topic} · asked {n} times</comment>
        <translation>
            <numerusform>{topic} · demandé {n} fois</numerusform>
            <numerusform>{topic} · demandé {n} fois</numerusform>
        </translation>
    </message>
    <message>
        <source>{typed} is {kg} kg</source>
        <translation>{typed} = {kg} kg</translation>
    </message>
    <message>
        <source>{ways}, or import a pack that has it. Search works without it.</source>
        <translation>{ways}, ou importer un paquet qui le contient. La recherche fonctionne sans lui.</translation>
    </message>
    <message>
        <source>{ways}, or use a BERT-family model of your own.</source>
        <translation>{ways}, ou utiliser votre propre modèle de la famille BERT.</translation>
    </message>
    <message>
        <source>{ways}{another}, or use any GGUF file. Quotes work without a writer.</source>
        <translation>{ways}{another}, ou utiliser un fichier GGUF. Les citations fonctionnent sans rédacteur.</translation>
    </message>
    <message>
        <source>{weeks} weeks today</source>
        <translation>{weeks} semaines aujourd’hui</translation>
    </message>
    <message>
        <source>{weight} is not a plausible weight for this patient. Check it</source>
        <translation>{weight} n’est pas un poids plausible pour ce patient. Vérifiez-le</translation>
    </message>
    <message>
        <source>{why}. Add the age to your question</source>
        <translation>{why}. Ajoutez l’âge à votre question</translation>
    </message>
    <message>
        <source>{words}</source>
        <comment>the source&apos;s own words within a calculation</comment>
        <translation>«&#xa0;{words}&#xa0;»</translation>
    </message>
    <message>
        <source>{words}: go to the page on {name}</source>
        <translation>{words}&#xa0;: aller à la page {name}</translation>
    </message>
    <message>
        <source>{younger} to {older}</source>
        <translation>{younger} à {older}</translation>
    </message>
    <message>
        <source>“Not found” does not mean false.</source>
        <translation>«&#xa0;Introuvable&#xa0;» ne veut pas dire faux.</translation>
    </message>
    <message>
        <source>“Yes” to a question with “not” can mean either. Ask it without the “not”.</source>
        <translation>«&#xa0;Oui&#xa0;» à une question négative est ambigu. Posez-la sans négation.</translation>
    </message>
    <message>
        <source>“{strength}” cannot be read as the strength of this one drug. Write it as 250 mg/5 mL, 500 mg tablet or 10%.</source>
        <translation>«&#xa0;{strength}&#xa0;» ne peut pas être lu comme le dosage de ce seul médicament. Écrivez par exemple 250 mg/5 mL, 500 mg ou 10 %.</translation>
    </message>
    <message>
        <source>“{typed}” can be read in two ways. Give the weight in kg</source>
        <translation>«&#xa0;{typed}&#xa0;» peut se lire de deux façons. Donnez le poids en kg</translation>
    </message>
    <message>
        <source>“{typed}” is misread: ignore it</source>
        <translation>«&#xa0;{typed}&#xa0;» est mal compris&#xa0;: l’ignorer</translation>
    </message>
    <message>
        <source>“{typed}” may not be the patient&apos;s weight now</source>
        <translation>«&#xa0;{typed}&#xa0;» n’est peut-être pas le poids actuel du patient</translation>
    </message>
    <message>
        <source>“{typed}” was read as {name}.</source>
        <translation>«&#xa0;{typed}&#xa0;» a été compris comme {name}.</translation>
    </message>
    <message>
        <source>“{words}”</source>
        <translation>«&#xa0;{words}&#xa0;»</translation>
    </message>
    <message>
        <source>“{words}” depends on the patient&apos;s {needs}.</source>
        <translation>«&#xa0;{words}&#xa0;» dépend de données du patient&#xa0;: {needs}.</translation>
    </message>
    <message>
        <source>“{words}” has a footnote, which was not found</source>
        <translation>«&#xa0;{words}&#xa0;» renvoie à une note, qui n’a pas été trouvée</translation>
    </message>
    <message>
        <source>“{words}” is hidden already, or is not whole words of the record.</source>
        <translation>«&#xa0;{words}&#xa0;» est déjà masqué, ou ne correspond pas à des mots entiers du dossier.</translation>
    </message>
    <message>
        <source>“{words}” leaves it open whether this is for one dose or for a day</source>
        <translation>«&#xa0;{words}&#xa0;» ne permet pas de savoir s’il s’agit d’une prise ou d’une journée</translation>
    </message>
    <message>
        <source>“{words}” under “{column}”</source>
        <translation>«&#xa0;{words}&#xa0;» sous «&#xa0;{column}&#xa0;»</translation>
    </message>
    <message>
        <source>“{written}” concerns {state}, which the question does not mention</source>
        <translation>«&#xa0;{written}&#xa0;» concerne un cas que la question ne mentionne pas ({state})</translation>
    </message>
    <message>
        <source>“{written}” depends on age (“{whom}”)</source>
        <translation>«&#xa0;{written}&#xa0;» dépend de l’âge («&#xa0;{whom}&#xa0;»)</translation>
    </message>
    <message>
        <source>“{written}” depends on more than the weight (“{factor}…”)</source>
        <translation>«&#xa0;{written}&#xa0;» ne dépend pas que du poids («&#xa0;{factor}…&#xa0;»)</translation>
    </message>
    <message>
        <source>“{written}” depends on the {measure}, which the question does not give</source>
        <translation>«&#xa0;{written}&#xa0;» dépend d’une donnée absente de la question ({measure})</translation>
    </message>
    <message>
        <source>“{written}” gives two amounts that are not equal</source>
        <translation>«&#xa0;{written}&#xa0;» donne deux quantités qui ne sont pas égales</translation>
    </message>
    <message>
        <source>“{written}” has a gap in its number</source>
        <translation>«&#xa0;{written}&#xa0;» a un espace dans son nombre</translation>
    </message>
    <message>
        <source>“{written}” has a number that may be misprinted or misread</source>
        <translation>«&#xa0;{written}&#xa0;» contient un nombre peut-être mal imprimé ou mal lu</translation>
    </message>
    <message>
        <source>“{written}” has a unit that may be misread</source>
        <translation>«&#xa0;{written}&#xa0;» a une unité peut-être mal lue</translation>
    </message>
    <message>
        <source>“{written}” has two units</source>
        <translation>«&#xa0;{written}&#xa0;» a deux unités</translation>
    </message>
    <message>
        <source>“{written}” in this quote is for {drug}.</source>
        <translation>Dans cette citation, «&#xa0;{written}&#xa0;» concerne {drug}.</translation>
    </message>
    <message>
        <source>“{written}” is a range that runs backwards</source>
        <translation>«&#xa0;{written}&#xa0;» est une fourchette inversée</translation>
    </message>
    <message>
        <source>“{written}” is a threshold or a step, not a dose to give</source>
        <translation>«&#xa0;{written}&#xa0;» est un seuil ou un palier, et non une dose à administrer</translation>
    </message>
    <message>
        <source>“{written}” is above its own maximum, “{limit}”</source>
        <translation>«&#xa0;{written}&#xa0;» dépasse son propre maximum, «&#xa0;{limit}&#xa0;»</translation>
    </message>
    <message>
        <source>“{written}” is an extraordinary amount for each kilogram</source>
        <translation>«&#xa0;{written}&#xa0;» est une quantité démesurée par kilogramme</translation>
    </message>
    <message>
        <source>“{written}” is for one part of a combination, {drugs}</source>
        <translation>«&#xa0;{written}&#xa0;» concerne un seul composant d’une association, {drugs}</translation>
    </message>
    <message>
        <source>“{written}” is for {drug}</source>
        <translation>«&#xa0;{written}&#xa0;» concerne {drug}</translation>
    </message>
    <message>
        <source>“{written}” is not a rate</source>
        <translation>«&#xa0;{written}&#xa0;» n’est pas un débit</translation>
    </message>
    <message>
        <source>“{written}” is not for this patient (“{whom}”)</source>
        <translation>«&#xa0;{written}&#xa0;» n’est pas pour ce patient («&#xa0;{whom}&#xa0;»)</translation>
    </message>
    <message>
        <source>“{written}” is reported here, not prescribed</source>
        <translation>«&#xa0;{written}&#xa0;» est rapporté ici, et non prescrit</translation>
    </message>
    <message>
        <source>“{written}” is {given}, not {asked}</source>
        <translation>«&#xa0;{written}&#xa0;» se donne par {given}, et non par {asked}</translation>
    </message>
    <message>
        <source>“{written}” is {given}, not {asked}.</source>
        <translation>«&#xa0;{written}&#xa0;» se donne par {given}, et non par {asked}.</translation>
    </message>
    <message>
        <source>“{written}” may have lost a decimal point</source>
        <translation>«&#xa0;{written}&#xa0;» a peut-être perdu une virgule</translation>
    </message>
    <message>
        <source>“{written}” may not be for this patient: “{whom}”.</source>
        <translation>«&#xa0;{written}&#xa0;» n’est peut-être pas pour ce patient&#xa0;: «&#xa0;{whom}&#xa0;».</translation>
    </message>
    <message>
        <source>“{written}” repeats part of its unit</source>
        <translation>«&#xa0;{written}&#xa0;» répète une partie de son unité</translation>
    </message>
    <message>
        <source>“{written}” stands in advice against a use</source>
        <translation>«&#xa0;{written}&#xa0;» figure dans un passage qui déconseille un usage</translation>
    </message>
    <message>
        <source>“{written}” stands under a combination, {drugs}</source>
        <translation>«&#xa0;{written}&#xa0;» figure sous une association, {drugs}</translation>
    </message>
    <message>
        <source>‹ All patients</source>
        <translation>‹ Tous les patients</translation>
    </message>
    <message>
        <source>‹ Back to {title}</source>
        <translation>‹ Retour à {title}</translation>
    </message>
    <message>
        <source>← marked</source>
        <translation>← ligne marquée</translation>
    </message>
    <message>
        <source>⚠ New: {miss}</source>
        <translation>⚠ Nouveau&#xa0;: {miss}</translation>
    </message>
</context>
</TS>
