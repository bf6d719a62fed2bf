<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name></name>
    <message numerus="yes">
        <source> and {n} more</source>
        <comment> and {n} more</comment>
        <translation>
            <numerusform> y {n} más</numerusform>
            <numerusform> y {n} más</numerusform>
        </translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source>(A figure&apos;s words follow, without their arrows. See the page.)</source>
        <translation>(Sigue el texto de una figura, sin sus flechas. Vea la página.)</translation>
    </message>
    <message>
        <source>(Read by OCR: check the page.)</source>
        <translation>(Leído por OCR: compruebe la página.)</translation>
    </message>
    <message>
        <source>(The marked line is under: {unseen})</source>
        <translation>(La línea marcada está bajo: {unseen})</translation>
    </message>
    <message>
        <source>(The section begins earlier.)</source>
        <translation>(La sección empieza antes.)</translation>
    </message>
    <message>
        <source>(The section goes on.)</source>
        <translation>(La sección continúa.)</translation>
    </message>
    <message>
        <source>(read by OCR: check the page)</source>
        <translation>(leído por OCR: compruebe la página)</translation>
    </message>
    <message>
        <source>({amount} mg/mL, as weight in volume)</source>
        <translation>({amount} mg/mL, en peso/volumen)</translation>
    </message>
    <message>
        <source>, choose the writer {others}</source>
        <translation>, elegir el redactor {others}</translation>
    </message>
    <message>
        <source>, no dose in this entry</source>
        <translation>, sin dosis en esta anotación</translation>
    </message>
    <message>
        <source>, read from a scan</source>
        <translation>, leído de un escaneo</translation>
    </message>
    <message>
        <source>. The files are about {name}.</source>
        <translation>. Los archivos tratan de {name}.</translation>
    </message>
    <message>
        <source>. The record also gives {values}</source>
        <translation>. El expediente también da {values}</translation>
    </message>
    <message>
        <source>. The record disagrees: “{words}” ({day})</source>
        <translation>. El expediente se contradice: “{words}” ({day})</translation>
    </message>
    <message>
        <source>/day</source>
        <translation>/día</translation>
    </message>
    <message>
        <source>/hour</source>
        <translation>/hora</translation>
    </message>
    <message>
        <source>/minute</source>
        <translation>/minuto</translation>
    </message>
    <message>
        <source>2023, 2023-10 or 2023-10-16</source>
        <translation>2023, 2023-10 o 2023-10-16</translation>
    </message>
    <message>
        <source>A collection needs a name.</source>
        <translation>Una colección necesita un nombre.</translation>
    </message>
    <message>
        <source>A computer that has never been online needs the search models to answer.</source>
        <translation>Un equipo que nunca se ha conectado necesita los modelos de búsqueda para responder.</translation>
    </message>
    <message>
        <source>A contraindication for {drug} names {trait}{page}: read it first.</source>
        <translation>Una contraindicación de {drug} menciona “{trait}”{page}: léala primero.</translation>
    </message>
    <message>
        <source>A document that lacks a year, type or level is left out by a filter on it.</source>
        <translation>Un documento sin año, tipo o nivel queda fuera al filtrar por ese dato.</translation>
    </message>
    <message>
        <source>A fact of the case</source>
        <translation>Un dato del caso</translation>
    </message>
    <message>
        <source>A figure’s words follow, without their arrows. See the page.</source>
        <translation>Sigue el texto de una figura, sin sus flechas. Vea la página.</translation>
    </message>
    <message>
        <source>A filter is on, so this is from only a part of your library.</source>
        <translation>Hay un filtro activo, así que esto procede solo de una parte de su biblioteca.</translation>
    </message>
    <message>
        <source>A filter was on, so this is from only a part of your library.</source>
        <translation>Había un filtro activo, así que esto procede solo de una parte de su biblioteca.</translation>
    </message>
    <message>
        <source>A follow-up, a question or a drug</source>
        <translation>Aclaración, pregunta o fármaco</translation>
    </message>
    <message>
        <source>A further model improves search in French, Spanish and Portuguese.</source>
        <translation>Un modelo adicional mejora la búsqueda en francés, español y portugués.</translation>
    </message>
    <message>
        <source>A larger, slower model for 4 cores and 8 GB of memory. Not yet measured with Vade.</source>
        <translation>Un modelo más grande y lento, para 4 núcleos y 8 GB de memoria. Aún no evaluado con Vade.</translation>
    </message>
    <message>
        <source>A later note may give another: “{words}”</source>
        <translation>Una nota posterior puede dar otro: “{words}”</translation>
    </message>
    <message>
        <source>A lost passphrase cannot be recovered, by you or by anyone else, and the records are lost with it. Use four or more unrelated words: one that is easy to guess is refused.</source>
        <translation>Ni usted ni nadie puede recuperar una frase secreta perdida, y los expedientes se pierden con ella. Use cuatro o más palabras sin relación: una fácil de adivinar se rechaza.</translation>
    </message>
    <message>
        <source>A namesake was left</source>
        <translation>Se conservó un homónimo</translation>
    </message>
    <message>
        <source>A new patient will be created.</source>
        <translation>Se creará un paciente nuevo.</translation>
    </message>
    <message>
        <source>A newer edition was recognised</source>
        <translation>Se reconoció una edición más reciente</translation>
    </message>
    <message>
        <source>A note for the reviewer. Leave out patients’ names.</source>
        <translation>Una nota para el revisor. Sin nombres de pacientes.</translation>
    </message>
    <message>
        <source>A pack carries documents to another computer, ready to answer. It never holds your history, settings or patients.</source>
        <translation>Un paquete lleva documentos a otro equipo, listos para responder. Nunca contiene su historial, sus ajustes ni sus pacientes.</translation>
    </message>
    <message>
        <source>A question needs 2 to {most} options, and this has {count}.</source>
        <translation>Una pregunta necesita de 2 a {most} opciones, y esta tiene {count}.</translation>
    </message>
    <message>
        <source>A question, a drug or a condition</source>
        <translation>Pregunta, fármaco o afección</translation>
    </message>
    <message>
        <source>A source below is in {sources}, which Vade can search but cannot read clinically, so nothing is marked or calculated. Read the source itself.</source>
        <translation>Una de las fuentes está en {sources}. Vade puede buscar en ella, pero no interpretarla clínicamente: no se marca ni se calcula nada. Lea la propia fuente.</translation>
    </message>
    <message>
        <source>A source’s pages have a zoom of their own.</source>
        <translation>Las páginas de una fuente tienen su propio zoom.</translation>
    </message>
    <message>
        <source>A test question is one whose right answer you know. Write those that matter most in your clinic, or make them from marked answers.</source>
        <translation>Una pregunta de prueba es una cuya respuesta correcta usted conoce. Escriba las que más importan en su consulta o créelas a partir de respuestas evaluadas.</translation>
    </message>
    <message>
        <source>A topic has at most {most} characters. Name only its subject.</source>
        <translation>Un tema tiene como máximo {most} caracteres. Indique solo lo esencial.</translation>
    </message>
    <message>
        <source>A topic needs a subject, such as “zinc for diarrhoea in children”.</source>
        <translation>Hace falta un tema, como “zinc para la diarrea en niños”.</translation>
    </message>
    <message>
        <source>A vault that a restore replaced holds someone of the same name, with none of the same files. That may be another person, so they were left in:</source>
        <translation>Una bóveda reemplazada por una restauración contiene a alguien con el mismo nombre, sin ningún archivo en común. Puede ser otra persona, así que se dejó en:</translation>
    </message>
    <message>
        <source>A vault that a restore replaced may hold what you erased, but your passphrase does not open it. Give the passphrase that it had then. Its other patients stay.</source>
        <translation>Una bóveda reemplazada por una restauración puede contener lo que usted borró, pero su frase secreta no la abre. Escriba la que tenía entonces. Sus demás pacientes se conservan.</translation>
    </message>
    <message>
        <source>A warning for {drug} names {trait}{page}: read it first.</source>
        <translation>Una advertencia sobre {drug} menciona “{trait}”{page}: léala primero.</translation>
    </message>
    <message>
        <source>About Vade</source>
        <translation>Acerca de Vade</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Accept these results as the new normal</source>
        <translation>Aceptar estos resultados como nueva referencia</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Agregar</translation>
    </message>
    <message>
        <source>Add a fact</source>
        <translation>Agregar un dato</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Agregar una carpeta</translation>
    </message>
    <message>
        <source>Add a folder (Ctrl+Shift+O)</source>
        <translation>Agregar una carpeta (Ctrl+Mayús+O)</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Agregar una nota</translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation>Agregar una nota…</translation>
    </message>
    <message>
        <source>Add a patient</source>
        <translation>Agregar un paciente</translation>
    </message>
    <message>
        <source>Add a patient and type or paste a note, or drop their files (text, Word, PDF or FHIR) on this screen. They go into the encrypted vault, never into your library.</source>
        <translation>Agregue un paciente y escriba o pegue una nota, o suelte sus archivos (texto, Word, PDF o FHIR) en esta pantalla. Van a la bóveda cifrada, nunca a su biblioteca.</translation>
    </message>
    <message>
        <source>Add anyway</source>
        <translation>Agregar de todos modos</translation>
    </message>
    <message>
        <source>Add as a teaching case…</source>
        <translation>Agregar como caso docente…</translation>
    </message>
    <message>
        <source>Add documents…</source>
        <translation>Agregar documentos…</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>Agregar archivos</translation>
    </message>
    <message>
        <source>Add files (Ctrl+O)</source>
        <translation>Agregar archivos (Ctrl+O)</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Agregar archivos…</translation>
    </message>
    <message>
        <source>Add folder…</source>
        <translation>Agregar carpeta…</translation>
    </message>
    <message>
        <source>Add it to their own record, unless it is the same person.</source>
        <translation>Añádalo al expediente de esa persona, salvo que sea la misma.</translation>
    </message>
    <message>
        <source>Add one in your computer’s settings, or save a PDF and print that elsewhere.</source>
        <translation>Agregue una en la configuración de su equipo, o guarde un PDF e imprímalo en otro lugar.</translation>
    </message>
    <message>
        <source>Add patient (Ctrl+N)</source>
        <translation>Agregar paciente (Ctrl+N)</translation>
    </message>
    <message>
        <source>Add patient…</source>
        <translation>Agregar paciente…</translation>
    </message>
    <message>
        <source>Add these to the record of {name}, though they give another name or date of birth? Their weights, allergies and medicines will count as this patient’s.

{files}</source>
        <translation>¿Agregarlos al expediente de {name}, aunque indican otro nombre u otra fecha de nacimiento? Sus pesos, alergias y medicamentos contarán como de este paciente.

{files}</translation>
    </message>
    <message>
        <source>Add to the vault</source>
        <translation>Agregar a la bóveda</translation>
    </message>
    <message>
        <source>Add your first patient…</source>
        <translation>Agregar el primer paciente…</translation>
    </message>
    <message numerus="yes">
        <source>Add {n} card</source>
        <comment>Add {n} cards</comment>
        <translation>
            <numerusform>Agregar {n} tarjeta</numerusform>
            <numerusform>Agregar {n} tarjetas</numerusform>
        </translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Agregado</translation>
    </message>
    <message numerus="yes">
        <source>Added {n} document</source>
        <comment>Added {n} documents</comment>
        <translation>
            <numerusform>{n} documento añadido</numerusform>
            <numerusform>{n} documentos añadidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added {n} file to the vault.</source>
        <comment>Added {n} files to the vault.</comment>
        <translation>
            <numerusform>Se agregó {n} archivo a la bóveda.</numerusform>
            <numerusform>Se agregaron {n} archivos a la bóveda.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added {n} file.</source>
        <comment>Added {n} files.</comment>
        <translation>
            <numerusform>Se agregó {n} archivo.</numerusform>
            <numerusform>Se agregaron {n} archivos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Adding documents</source>
        <translation>Agregando documentos</translation>
    </message>
    <message>
        <source>Adding from watched folders</source>
        <translation>Agregando desde carpetas vigiladas</translation>
    </message>
    <message>
        <source>Adding the sample</source>
        <translation>Agregando el ejemplo</translation>
    </message>
    <message>
        <source>Adding to the vault</source>
        <translation>Agregando a la bóveda</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Agregar…</translation>
    </message>
    <message>
        <source>Adult dose</source>
        <translation>Dosis en adultos</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avanzado</translation>
    </message>
    <message>
        <source>Adverse effects</source>
        <translation>Efectos adversos</translation>
    </message>
    <message>
        <source>Advice against</source>
        <translation>Desaconsejado</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Age not in the record</source>
        <translation>La edad no consta en el expediente</translation>
    </message>
    <message>
        <source>Age: {age} ({day})</source>
        <translation>Edad: {age} ({day})</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Todas las tarjetas</translation>
    </message>
    <message>
        <source>All changes</source>
        <translation>Todos los cambios</translation>
    </message>
    <message>
        <source>All documents</source>
        <translation>Todos los documentos</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>All patients (Alt+Left)</source>
        <translation>Todos los pacientes (Alt+Izquierda)</translation>
    </message>
    <message>
        <source>All questions</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>All studies</source>
        <translation>Todos los estudios</translation>
    </message>
    <message>
        <source>All under “{heading}”</source>
        <translation>Todo bajo “{heading}”</translation>
    </message>
    <message>
        <source>Allergies</source>
        <translation>Alergias</translation>
    </message>
    <message>
        <source>Allergies: {allergies}.</source>
        <translation>Alergias: {allergies}.</translation>
    </message>
    <message>
        <source>Allergy</source>
        <translation>Alergia</translation>
    </message>
    <message>
        <source>Allergy in the record: {name}</source>
        <translation>Alergia en el expediente: {name}</translation>
    </message>
    <message>
        <source>Allergy: {allergy}</source>
        <translation>Alergia: {allergy}</translation>
    </message>
    <message>
        <source>Allow this other computer</source>
        <translation>Permitir este otro equipo</translation>
    </message>
    <message>
        <source>Already a card: {words}</source>
        <translation>Ya es una tarjeta: {words}</translation>
    </message>
    <message>
        <source>Also</source>
        <translation>También</translation>
    </message>
    <message>
        <source>Also found; not the answer</source>
        <translation>También encontrado; no es la respuesta</translation>
    </message>
    <message>
        <source>Also install its models ({size})</source>
        <translation>Instalar también sus modelos ({size})</translation>
    </message>
    <message>
        <source>Also keep to the limit {words}.</source>
        <translation>Respete también el límite {words}.</translation>
    </message>
    <message>
        <source>Also:</source>
        <translation>También:</translation>
    </message>
    <message>
        <source>Amharic</source>
        <translation>amárico</translation>
    </message>
    <message>
        <source>An earlier Vade read it, and may have taken in struck or hidden text.</source>
        <translation>Lo leyó una versión anterior de Vade, que pudo incluir texto tachado u oculto.</translation>
    </message>
    <message>
        <source>Anki decks</source>
        <translation>Mazos de Anki</translation>
    </message>
    <message>
        <source>Another Vade is adding to the library in {folder}. Wait for it to finish, or close it. You can search and ask meanwhile.</source>
        <translation>Otro Vade está añadiendo documentos a la biblioteca en {folder}. Espere a que termine o ciérrelo. Mientras tanto puede buscar y preguntar.</translation>
    </message>
    <message>
        <source>Another entry disagrees</source>
        <translation>Otra entrada discrepa</translation>
    </message>
    <message>
        <source>Another source</source>
        <translation>Otra fuente</translation>
    </message>
    <message>
        <source>Another source in the library warns of it with {drug}.</source>
        <translation>Otra fuente de la biblioteca advierte de su uso con {drug}.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Answered with a wrong quote</source>
        <translation>Respondida con una cita errónea</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Answers from your own documents, offline.</source>
        <translation>Respuestas de sus propios documentos, sin conexión.</translation>
    </message>
    <message>
        <source>Answers now come from the newer one. {why}</source>
        <translation>Las respuestas salen ahora de la más reciente. {why}</translation>
    </message>
    <message>
        <source>Answers over time</source>
        <translation>Evolución de las respuestas</translation>
    </message>
    <message>
        <source>Answers that you mark wrong or unsafe in Ask (Ctrl+M) wait here.</source>
        <translation>Las respuestas que marque como incorrectas o peligrosas en Preguntar (Ctrl+M) quedan aquí.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apariencia</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>árabe</translation>
    </message>
    <message>
        <source>As set in the Library</source>
        <translation>Definido en la Biblioteca</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Preguntar</translation>
    </message>
    <message>
        <source>Ask about this patient</source>
        <translation>Preguntar sobre este paciente</translation>
    </message>
    <message>
        <source>Ask about {name}</source>
        <translation>Pregunte sobre {name}</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>Preguntar de nuevo</translation>
    </message>
    <message>
        <source>Ask for this patient</source>
        <translation>Preguntar para este paciente</translation>
    </message>
    <message>
        <source>Ask questions of this document alone (Ctrl+K)</source>
        <translation>Preguntar solo a este documento (Ctrl+K)</translation>
    </message>
    <message>
        <source>Ask this document</source>
        <translation>Preguntar a este documento</translation>
    </message>
    <message>
        <source>Ask without naming it to search your other sources.</source>
        <translation>Pregunte sin nombrarla para buscar en sus otras fuentes.</translation>
    </message>
    <message numerus="yes">
        <source>Ask your {n} document</source>
        <comment>Ask your {n} documents</comment>
        <translation>
            <numerusform>Pregunte a {n} documento</numerusform>
            <numerusform>Pregunte a sus {n} documentos</numerusform>
        </translation>
    </message>
    <message>
        <source>Asked again just now, it is handled rightly.</source>
        <translation>Al preguntarla de nuevo ahora, se resuelve bien.</translation>
    </message>
    <message>
        <source>Asked as: {question}</source>
        <translation>Preguntado como: {question}</translation>
    </message>
    <message>
        <source>Asking for: {what}. Change it</source>
        <translation>Se pregunta por: {what}. Cambiar</translation>
    </message>
    <message>
        <source>Asking it again…</source>
        <translation>Preguntando de nuevo…</translation>
    </message>
    <message>
        <source>Authors</source>
        <translation>Autores</translation>
    </message>
    <message>
        <source>BMI</source>
        <translation>IMC</translation>
    </message>
    <message>
        <source>Back (Alt+Left)</source>
        <translation>Atrás (Alt+Izquierda)</translation>
    </message>
    <message>
        <source>Back to documents</source>
        <translation>Volver a los documentos</translation>
    </message>
    <message>
        <source>Back to the highlight (Ctrl+J)</source>
        <translation>Volver al resaltado (Ctrl+J)</translation>
    </message>
    <message>
        <source>Back up the library…</source>
        <translation>Crear copia de seguridad…</translation>
    </message>
    <message>
        <source>Backed up, but not the patients</source>
        <translation>Copia creada, pero sin los pacientes</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Creando la copia de seguridad</translation>
    </message>
    <message>
        <source>Backups made before now still open with the old passphrase.</source>
        <translation>Las copias de seguridad ya hechas se siguen abriendo con la frase secreta anterior.</translation>
    </message>
    <message>
        <source>Begins earlier: open there</source>
        <translation>Empieza antes: abrir allí</translation>
    </message>
    <message>
        <source>Bengali</source>
        <translation>bengalí</translation>
    </message>
    <message>
        <source>Beside the document</source>
        <translation>Junto al documento</translation>
    </message>
    <message>
        <source>Best supported: {label}. {text}</source>
        <translation>La más respaldada: {label}. {text}</translation>
    </message>
    <message>
        <source>Bin</source>
        <translation>Papelera</translation>
    </message>
    <message>
        <source>Bin ({n})</source>
        <translation>Papelera ({n})</translation>
    </message>
    <message>
        <source>Blood pressure</source>
        <translation>Presión arterial</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Agregar marcador</translation>
    </message>
    <message>
        <source>Bookmark a line, or make cards of it</source>
        <translation>Poner un marcador en una línea o crear tarjetas con ella</translation>
    </message>
    <message>
        <source>Bookmark or make cards</source>
        <translation>Agregar marcador o crear tarjetas</translation>
    </message>
    <message>
        <source>Bookmarked. Change it, or make cards</source>
        <translation>Con marcador. Cambiarlo o crear tarjetas</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Marcadores</translation>
    </message>
    <message>
        <source>Born: [[date of birth]]</source>
        <translation>Nacimiento: [[fecha de nacimiento]]</translation>
    </message>
    <message>
        <source>Born: {day}</source>
        <translation>Nacimiento: {day}</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambos</translation>
    </message>
    <message>
        <source>Both lists together</source>
        <translation>Ambas listas juntas</translation>
    </message>
    <message>
        <source>Boxed warning</source>
        <translation>Advertencia en recuadro</translation>
    </message>
    <message>
        <source>By elimination: the library supports every option but {label}. It does not say that {label} is false.</source>
        <translation>Por descarte: la biblioteca respalda todas las opciones salvo {label}. No dice que {label} sea falsa.</translation>
    </message>
    <message>
        <source>CSV, for a spreadsheet</source>
        <translation>CSV, para hoja de cálculo</translation>
    </message>
    <message>
        <source>Calculated, not quoted{origin}</source>
        <translation>Calculado, no citado{origin}</translation>
    </message>
    <message>
        <source>Calculation</source>
        <translation>Cálculo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Cannot keep a library in {folder}: {cause}. Choose another folder.</source>
        <translation>No se puede guardar una biblioteca en {folder}: {cause}. Elija otra carpeta.</translation>
    </message>
    <message>
        <source>Cannot restore into {library}</source>
        <translation>No se puede restaurar en {library}</translation>
    </message>
    <message>
        <source>Cannot write to the library in {folder}: {cause}. Check that the disk has free space and is not read-only, then try again. What had been added is kept.</source>
        <translation>No se puede escribir en la biblioteca en {folder}: {cause}. Compruebe que el disco tiene espacio y no es de solo lectura, y reinténtelo. Lo ya añadido se conserva.</translation>
    </message>
    <message>
        <source>Cannot write {file}</source>
        <translation>No se puede escribir {file}</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Tarjeta</translation>
    </message>
    <message>
        <source>Card {number}</source>
        <translation>Tarjeta {number}</translation>
    </message>
    <message>
        <source>Care</source>
        <translation>Atención</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Caso</translation>
    </message>
    <message>
        <source>Case report</source>
        <translation>Reporte de caso</translation>
    </message>
    <message>
        <source>Case: {facts}</source>
        <translation>Caso: {facts}</translation>
    </message>
    <message>
        <source>Case: {fact}. Change it or strike it out</source>
        <translation>Caso: {fact}. Cambiar o tachar</translation>
    </message>
    <message>
        <source>Caution {number}</source>
        <translation>Precaución {number}</translation>
    </message>
    <message>
        <source>Cautions</source>
        <translation>Precauciones</translation>
    </message>
    <message>
        <source>Cautions from your library, not a complete list</source>
        <translation>Precauciones de su biblioteca; no es una lista completa</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Cambiarla</translation>
    </message>
    <message>
        <source>Change the embedder</source>
        <translation>Cambiar el codificador</translation>
    </message>
    <message>
        <source>Change the passphrase</source>
        <translation>Cambiar la frase secreta</translation>
    </message>
    <message>
        <source>Change the passphrase…</source>
        <translation>Cambiar la frase secreta…</translation>
    </message>
    <message>
        <source>Change the reranker</source>
        <translation>Cambiar el reordenador</translation>
    </message>
    <message>
        <source>Change the search, or choose another collection.</source>
        <translation>Cambie la búsqueda o elija otra colección.</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modificado</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Chapters and recommendations</source>
        <translation>Capítulos y recomendaciones</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Verificar</translation>
    </message>
    <message>
        <source>Check (Ctrl+Enter)</source>
        <translation>Verificar (Ctrl+Intro)</translation>
    </message>
    <message>
        <source>Check a statement</source>
        <translation>Verificar una afirmación</translation>
    </message>
    <message>
        <source>Check the source: {words}</source>
        <translation>Verifique la fuente: {words}</translation>
    </message>
    <message>
        <source>Check them</source>
        <translation>Verificarlos</translation>
    </message>
    <message>
        <source>Check what the record says of {name}: “{text}”</source>
        <translation>Compruebe lo que dice el expediente sobre {name}: “{text}”</translation>
    </message>
    <message>
        <source>Checked as the statement “{text}” {reason}</source>
        <translation>Verificado como la afirmación “{text}” {reason}</translation>
    </message>
    <message>
        <source>Checked only by its words, as no known drug: {names}.</source>
        <translation>Verificado solo por sus palabras, al no ser un medicamento conocido: {names}.</translation>
    </message>
    <message>
        <source>Checked sentences</source>
        <translation>Frases verificadas</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Verificando</translation>
    </message>
    <message>
        <source>Checking files</source>
        <translation>Comprobando los archivos</translation>
    </message>
    <message>
        <source>Checking that copies are complete</source>
        <translation>Comprobando que las copias están completas</translation>
    </message>
    <message>
        <source>Checking the medicines</source>
        <translation>Verificando los medicamentos</translation>
    </message>
    <message>
        <source>Checking the writer</source>
        <translation>Verificando el redactor</translation>
    </message>
    <message>
        <source>Checking watched files</source>
        <translation>Comprobando los archivos vigilados</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verificando…</translation>
    </message>
    <message>
        <source>Checking… {done} of {total} done</source>
        <translation>Verificando… {done} de {total}</translation>
    </message>
    <message>
        <source>Child dose</source>
        <translation>Dosis pediátrica</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>chino</translation>
    </message>
    <message>
        <source>Choose a backup</source>
        <translation>Elija una copia de seguridad</translation>
    </message>
    <message>
        <source>Choose a pack</source>
        <translation>Elija un paquete</translation>
    </message>
    <message>
        <source>Choose a passage to see it on its page.</source>
        <translation>Elija un pasaje para verlo en su página.</translation>
    </message>
    <message>
        <source>Choose a question set (for BEIR, its queries.jsonl)</source>
        <translation>Elija un conjunto de preguntas (para BEIR, su queries.jsonl)</translation>
    </message>
    <message>
        <source>Choose a writer</source>
        <translation>Elija un redactor</translation>
    </message>
    <message>
        <source>Choose another edition of {name}</source>
        <translation>Elija otra edición de {name}</translation>
    </message>
    <message>
        <source>Choose the correct passage…</source>
        <translation>Elegir el pasaje correcto…</translation>
    </message>
    <message>
        <source>Choose the date</source>
        <translation>Elegir la fecha</translation>
    </message>
    <message>
        <source>Choosing</source>
        <translation>Elección</translation>
    </message>
    <message>
        <source>Choosing an option</source>
        <translation>Elección de una opción</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Clear filters</source>
        <translation>Quitar filtros</translation>
    </message>
    <message>
        <source>Clear history</source>
        <translation>Borrar historial</translation>
    </message>
    <message>
        <source>Clear the history</source>
        <translation>Borrar el historial</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Close find</source>
        <translation>Cerrar la búsqueda</translation>
    </message>
    <message>
        <source>Close in meaning</source>
        <translation>Cercano en significado</translation>
    </message>
    <message>
        <source>Close the letter? Your changes have not been saved, and will be lost.</source>
        <translation>¿Cerrar la carta? Sus cambios no se han guardado y se perderán.</translation>
    </message>
    <message>
        <source>Close the note? It has not been saved, and will be lost.</source>
        <translation>¿Cerrar la nota? No se ha guardado y se perderá.</translation>
    </message>
    <message>
        <source>Close the source</source>
        <translation>Cerrar la fuente</translation>
    </message>
    <message>
        <source>Closest section {number}</source>
        <translation>Sección más cercana {number}</translation>
    </message>
    <message>
        <source>Closest sections · these are not an answer</source>
        <translation>Secciones más cercanas · no son una respuesta</translation>
    </message>
    <message>
        <source>Closing words:</source>
        <translation>Palabras finales:</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Colección</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Colecciones</translation>
    </message>
    <message>
        <source>Collections of the selected documents</source>
        <translation>Colecciones de los documentos seleccionados</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>Conclusion:</source>
        <translation>Conclusión:</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Afección</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirmar</translation>
    </message>
    <message>
        <source>Confirm the link</source>
        <translation>Confirmar el vínculo</translation>
    </message>
    <message numerus="yes">
        <source>Confirm {n} link</source>
        <comment>Confirm all {n} links</comment>
        <translation>
            <numerusform>Confirmar {n} vínculo</numerusform>
            <numerusform>Confirmar los {n} vínculos</numerusform>
        </translation>
    </message>
    <message>
        <source>Contents</source>
        <comment>what a pack holds</comment>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Contents of {source}</source>
        <translation>Índice de {source}</translation>
    </message>
    <message>
        <source>Continued: {source}</source>
        <translation>Continuación: {source}</translation>
    </message>
    <message>
        <source>Contradicted</source>
        <translation>Contradicho</translation>
    </message>
    <message>
        <source>Contraindication</source>
        <translation>Contraindicación</translation>
    </message>
    <message>
        <source>Contraindications</source>
        <translation>Contraindicaciones</translation>
    </message>
    <message>
        <source>Contraindications and cautions</source>
        <translation>Contraindicaciones y precauciones</translation>
    </message>
    <message>
        <source>Convert it to EPUB, for example with Calibre.</source>
        <translation>Conviértalo a EPUB, por ejemplo con Calibre.</translation>
    </message>
    <message>
        <source>Converting {title}</source>
        <translation>Convirtiendo {title}</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy (Ctrl+Shift+C)</source>
        <translation>Copiar (Ctrl+Mayús+C)</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Copiar el resultado</translation>
    </message>
    <message>
        <source>Copy with its citation (Ctrl+C)</source>
        <translation>Copiar con su referencia (Ctrl+C)</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Copiando</translation>
    </message>
    <message>
        <source>Copying files</source>
        <translation>Copiando archivos</translation>
    </message>
    <message>
        <source>Copying originals</source>
        <translation>Copiando los originales</translation>
    </message>
    <message>
        <source>Copying the database</source>
        <translation>Copiando la base de datos</translation>
    </message>
    <message>
        <source>Could not be checked</source>
        <translation>No se pudo verificar</translation>
    </message>
    <message>
        <source>Count as right</source>
        <translation>Contar como correcta</translation>
    </message>
    <message>
        <source>Count this as a right answer from now on?

{headings}
“{quote}”</source>
        <translation>¿Contar esto como respuesta correcta de ahora en adelante?

{headings}
“{quote}”</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>País</translation>
    </message>
    <message>
        <source>Country not stated</source>
        <translation>País no indicado</translation>
    </message>
    <message>
        <source>Create the vault</source>
        <translation>Crear la bóveda</translation>
    </message>
    <message>
        <source>Create your patient vault</source>
        <translation>Cree su bóveda de pacientes</translation>
    </message>
    <message>
        <source>Current medicine: {name}.</source>
        <translation>Medicamento actual: {name}.</translation>
    </message>
    <message>
        <source>Current medicines</source>
        <translation>Medicación actual</translation>
    </message>
    <message>
        <source>DOI</source>
        <translation>DOI</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Date: {day}</source>
        <translation>Fecha: {day}</translation>
    </message>
    <message>
        <source>Day and month could be either way round in {files}: {shown} may mean {other}.</source>
        <translation>El día y el mes podrían estar invertidos en {files}: {shown} puede significar {other}.</translation>
    </message>
    <message>
        <source>Dear colleague,</source>
        <translation>Estimado/a colega:</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Decidir</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Abstenciones</translation>
    </message>
    <message>
        <source>Declined when it should</source>
        <translation>Abstención debida</translation>
    </message>
    <message>
        <source>Declines</source>
        <translation>Abstenciones</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete collection</source>
        <translation>Eliminar colección</translation>
    </message>
    <message>
        <source>Delete every run of {name}? Its file stays.</source>
        <translation>¿Eliminar todas las ejecuciones de {name}? Su archivo se conserva.</translation>
    </message>
    <message>
        <source>Delete every saved question and answer? Your documents stay.</source>
        <translation>¿Eliminar todas las preguntas y respuestas guardadas? Sus documentos se conservan.</translation>
    </message>
    <message>
        <source>Delete everywhere</source>
        <translation>Eliminar de todas partes</translation>
    </message>
    <message>
        <source>Delete from Quality too?</source>
        <translation>¿Eliminar también de Calidad?</translation>
    </message>
    <message>
        <source>Delete its runs</source>
        <translation>Eliminar sus ejecuciones</translation>
    </message>
    <message>
        <source>Delete mark</source>
        <translation>Eliminar evaluación</translation>
    </message>
    <message>
        <source>Delete question</source>
        <translation>Eliminar pregunta</translation>
    </message>
    <message>
        <source>Delete runs</source>
        <translation>Eliminar ejecuciones</translation>
    </message>
    <message>
        <source>Delete the collection “{name}”? Its documents stay in your library.</source>
        <translation>¿Eliminar la colección “{name}”? Sus documentos permanecen en la biblioteca.</translation>
    </message>
    <message>
        <source>Delete this card</source>
        <translation>Eliminar esta tarjeta</translation>
    </message>
    <message>
        <source>Delete this card and its reviews?</source>
        <translation>¿Eliminar esta tarjeta y sus repasos?</translation>
    </message>
    <message>
        <source>Delete this collection…</source>
        <translation>Eliminar esta colección…</translation>
    </message>
    <message>
        <source>Delete this mark and its note?</source>
        <translation>¿Eliminar esta evaluación y su nota?</translation>
    </message>
    <message>
        <source>Delete this review</source>
        <translation>Eliminar esta revisión</translation>
    </message>
    <message>
        <source>Delete this review, with your choices of studies? Its papers stay in the library.</source>
        <translation>¿Eliminar esta revisión y su selección de estudios? Los artículos permanecen en la biblioteca.</translation>
    </message>
    <message>
        <source>Delete this test question?</source>
        <translation>¿Eliminar esta pregunta de prueba?</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Negada</translation>
    </message>
    <message>
        <source>Denied or ruled out</source>
        <translation>Negado o descartado</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Diseño</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Details of the selection</source>
        <translation>Detalles de la selección</translation>
    </message>
    <message>
        <source>Diastolic blood pressure</source>
        <translation>Presión arterial diastólica</translation>
    </message>
    <message>
        <source>Died: {day}</source>
        <translation>Fallecimiento: {day}</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Dismiss the report</source>
        <translation>Cerrar el informe</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Documentos</translation>
    </message>
    <message>
        <source>Documents in the bin</source>
        <translation>Documentos en la papelera</translation>
    </message>
    <message>
        <source>Documents taken out, which go to the receiver&apos;s bin: {count}.</source>
        <translation>Documentos quitados, que irán a la papelera del destinatario: {count}.</translation>
    </message>
    <message>
        <source>Documents that look like a patient’s record</source>
        <translation>Documentos que parecen el expediente de un paciente</translation>
    </message>
    <message>
        <source>Documents you remove wait here.</source>
        <translation>Los documentos que quite quedan aquí.</translation>
    </message>
    <message>
        <source>Does Vade work on your documents?</source>
        <translation>¿Funciona Vade con sus documentos?</translation>
    </message>
    <message>
        <source>Does not mention: {words}</source>
        <translation>No menciona: {words}</translation>
    </message>
    <message>
        <source>Does not name the drug</source>
        <translation>No nombra el medicamento</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Download {size}</source>
        <translation>Descargar {size}</translation>
    </message>
    <message>
        <source>Downloading {title} ({size})</source>
        <translation>Descargando {title} ({size})</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Drafted from the record by rules, which can miss things. Read all of it. A saved file is not encrypted.</source>
        <translation>Preparada a partir del expediente con reglas, que pueden omitir datos. Léala completa. Un archivo guardado no está cifrado.</translation>
    </message>
    <message>
        <source>Drawing the pages</source>
        <translation>Dibujando las páginas</translation>
    </message>
    <message>
        <source>Drop files or folders on this window: PDF, Word, PowerPoint, EPUB, web pages, spreadsheets, photos of pages, PubMed exports and more.</source>
        <translation>Suelte archivos o carpetas en esta ventana: PDF, Word, PowerPoint, EPUB, páginas web, hojas de cálculo, fotos de páginas, exportaciones de PubMed y más.</translation>
    </message>
    <message>
        <source>Drop this patient’s notes (text, Word or PDF) or FHIR bundle here.</source>
        <translation>Suelte aquí las notas (texto, Word o PDF) o el bundle FHIR de este paciente.</translation>
    </message>
    <message>
        <source>Drop to add to the encrypted vault</source>
        <translation>Suelte para agregar a la bóveda cifrada</translation>
    </message>
    <message>
        <source>Drop to add to the record of {name}</source>
        <translation>Suelte para agregar al expediente de {name}</translation>
    </message>
    <message>
        <source>Drop to add to your library</source>
        <translation>Suelte para agregar a su biblioteca</translation>
    </message>
    <message>
        <source>Drop to add to {name}</source>
        <translation>Suelte para agregar a {name}</translation>
    </message>
    <message>
        <source>Drug</source>
        <translation>Medicamento</translation>
    </message>
    <message>
        <source>Due in {interval}</source>
        <translation>Repasar en {interval}</translation>
    </message>
    <message>
        <source>Due now</source>
        <translation>Repasar ahora</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>neerlandés</translation>
    </message>
    <message>
        <source>Each of {options} is contradicted.</source>
        <translation>Cada una de las opciones {options} queda contradicha.</translation>
    </message>
    <message>
        <source>Each of {options} is supported.</source>
        <translation>Cada una de las opciones {options} está respaldada.</translation>
    </message>
    <message>
        <source>Earlier allergy in the record: {name}</source>
        <translation>Alergia anterior en el expediente: {name}</translation>
    </message>
    <message>
        <source>Earlier passphrase</source>
        <translation>Frase secreta anterior</translation>
    </message>
    <message>
        <source>Earlier questions</source>
        <translation>Preguntas anteriores</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>Editar nota</translation>
    </message>
    <message>
        <source>Edit the note</source>
        <translation>Editar la nota</translation>
    </message>
    <message>
        <source>Edit the note…</source>
        <translation>Editar la nota…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Empty the bin…</source>
        <translation>Vaciar la papelera…</translation>
    </message>
    <message>
        <source>Emptying the bin</source>
        <translation>Vaciando la papelera</translation>
    </message>
    <message>
        <source>End a word with * to take any ending, as in transfus*.</source>
        <translation>Termine una palabra con * para aceptar cualquier terminación, como transfus*.</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Inglés</translation>
    </message>
    <message>
        <source>Enter your passphrase to see your patients.</source>
        <translation>Escriba su frase secreta para ver a sus pacientes.</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Erase all…</source>
        <translation>Borrar todos…</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Borrar definitivamente</translation>
    </message>
    <message>
        <source>Erase from an earlier vault too?</source>
        <translation>¿Borrar también de una bóveda anterior?</translation>
    </message>
    <message>
        <source>Erase the libraries that restores have replaced? Documents, edits and history that are only there will be lost.</source>
        <translation>¿Borrar las bibliotecas reemplazadas por restauraciones? Se perderán los documentos, los cambios y el historial que solo estén allí.</translation>
    </message>
    <message>
        <source>Erase what restores have replaced…</source>
        <translation>Borrar lo reemplazado por restauraciones…</translation>
    </message>
    <message>
        <source>Erase {name} from the library and from saved answers? This cannot be undone. The files you added from, and your backups, are not touched.</source>
        <translation>¿Borrar {name} de la biblioteca y de las respuestas guardadas? No se puede deshacer. Los archivos originales y sus copias de seguridad no se modifican.</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>Borrar…</translation>
    </message>
    <message>
        <source>Erasing from the library</source>
        <translation>Borrando de la biblioteca</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Errors and wrong quotes</source>
        <translation>Errores y citas incorrectas</translation>
    </message>
    <message>
        <source>Errors over time</source>
        <translation>Evolución de los errores</translation>
    </message>
    <message>
        <source>Estimated from this conclusion.</source>
        <translation>Estimado a partir de esta conclusión.</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidencia</translation>
    </message>
    <message>
        <source>Evidence level</source>
        <translation>Nivel de evidencia</translation>
    </message>
    <message>
        <source>Evidence table</source>
        <translation>Tabla de evidencia</translation>
    </message>
    <message>
        <source>Evidence table ({n})</source>
        <translation>Tabla de evidencia ({n})</translation>
    </message>
    <message>
        <source>Exclude this study</source>
        <translation>Excluir este estudio</translation>
    </message>
    <message>
        <source>Excluded by you</source>
        <translation>Excluido por usted</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export a pack</source>
        <translation>Exportar un paquete</translation>
    </message>
    <message>
        <source>Export a pack…</source>
        <translation>Exportar un paquete…</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>Exportar un informe</translation>
    </message>
    <message>
        <source>Export a report…</source>
        <translation>Exportar informe…</translation>
    </message>
    <message>
        <source>Export the references as RIS.</source>
        <translation>Exporte las referencias como RIS.</translation>
    </message>
    <message>
        <source>Export the review</source>
        <translation>Exportar la revisión</translation>
    </message>
    <message>
        <source>Export to Anki</source>
        <translation>Exportar a Anki</translation>
    </message>
    <message>
        <source>Export to Anki…</source>
        <translation>Exportar a Anki…</translation>
    </message>
    <message>
        <source>Export without identifiers</source>
        <translation>Exportar sin identificadores</translation>
    </message>
    <message>
        <source>Export without identifiers…</source>
        <translation>Exportar sin identificadores…</translation>
    </message>
    <message>
        <source>Export {name} without identifiers</source>
        <translation>Exportar {name} sin identificadores</translation>
    </message>
    <message>
        <source>Exporting the pack</source>
        <translation>Exportando el paquete</translation>
    </message>
    <message>
        <source>Exporting the review</source>
        <translation>Exportando la revisión</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Expression of concern</source>
        <translation>Expresión de preocupación</translation>
    </message>
    <message>
        <source>FHIR bundle</source>
        <translation>Bundle FHIR</translation>
    </message>
    <message>
        <source>Family history</source>
        <translation>Antecedentes familiares</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Files ({n})</source>
        <translation>Archivos ({n})</translation>
    </message>
    <message>
        <source>Files that could not be read</source>
        <translation>Archivos que no se pudieron leer</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtros</translation>
    </message>
    <message>
        <source>Filters (Ctrl+Shift+F)</source>
        <translation>Filtros (Ctrl+Mayús+F)</translation>
    </message>
    <message>
        <source>Filters ({n})</source>
        <translation>Filtros ({n})</translation>
    </message>
    <message>
        <source>Filters were on, so only this was searched: {conditions}.</source>
        <translation>Había filtros activos, así que solo se buscó en: {conditions}.</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Final order</source>
        <translation>Orden final</translation>
    </message>
    <message>
        <source>Find a heading</source>
        <translation>Buscar un encabezado</translation>
    </message>
    <message>
        <source>Find a patient</source>
        <translation>Buscar un paciente</translation>
    </message>
    <message>
        <source>Find alone:</source>
        <translation>Buscar por separado:</translation>
    </message>
    <message>
        <source>Find every mention of {words}</source>
        <translation>Buscar cada mención de {words}</translation>
    </message>
    <message>
        <source>Find exact words in every document (Ctrl+Enter)</source>
        <translation>Buscar palabras exactas en todos los documentos (Ctrl+Intro)</translation>
    </message>
    <message>
        <source>Find in the source (Ctrl+F)</source>
        <translation>Buscar en la fuente (Ctrl+F)</translation>
    </message>
    <message>
        <source>Find in the timeline</source>
        <translation>Buscar en la cronología</translation>
    </message>
    <message>
        <source>Find in this document</source>
        <translation>Buscar en este documento</translation>
    </message>
    <message>
        <source>Find in your notes</source>
        <translation>Buscar en sus notas</translation>
    </message>
    <message>
        <source>Find something to learn</source>
        <translation>Encuentre algo que aprender</translation>
    </message>
    <message>
        <source>Find words</source>
        <translation>Buscar palabras</translation>
    </message>
    <message>
        <source>Finding papers</source>
        <translation>Buscando artículos</translation>
    </message>
    <message>
        <source>Finding the words</source>
        <translation>Buscando las palabras</translation>
    </message>
    <message>
        <source>Finding the words…</source>
        <translation>Buscando las palabras…</translation>
    </message>
    <message>
        <source>Finding…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Finds passages (embedder)</source>
        <translation>Encuentra pasajes (codificador)</translation>
    </message>
    <message>
        <source>First quote</source>
        <translation>Primera cita</translation>
    </message>
    <message>
        <source>First quote is right</source>
        <translation>Primera cita correcta</translation>
    </message>
    <message>
        <source>First section</source>
        <translation>Primera sección</translation>
    </message>
    <message>
        <source>First section is right</source>
        <translation>Primera sección correcta</translation>
    </message>
    <message>
        <source>First section is right, for</source>
        <translation>Primera sección correcta, para</translation>
    </message>
    <message>
        <source>First sentence</source>
        <translation>Primera frase</translation>
    </message>
    <message>
        <source>First start</source>
        <translation>Primer inicio</translation>
    </message>
    <message>
        <source>Fit the width (Ctrl+0)</source>
        <translation>Ajustar al ancho (Ctrl+0)</translation>
    </message>
    <message>
        <source>Fold section {number}</source>
        <translation>Contraer la sección {number}</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>For animals</source>
        <translation>Uso veterinario</translation>
    </message>
    <message>
        <source>For other patients, or another route</source>
        <translation>Para otros pacientes, u otra vía</translation>
    </message>
    <message>
        <source>For such a patient, or this route</source>
        <translation>Para un paciente así, o esta vía</translation>
    </message>
    <message>
        <source>For this weight or age</source>
        <translation>Para este peso o edad</translation>
    </message>
    <message>
        <source>For trying Vade out and for tests. Too small to write useful answers.</source>
        <translation>Para probar Vade y para pruebas. Demasiado pequeño para redactar respuestas útiles.</translation>
    </message>
    <message>
        <source>For {side}: {note}</source>
        <translation>Para {side}: {note}</translation>
    </message>
    <message>
        <source>Forward (Alt+Right)</source>
        <translation>Adelante (Alt+Derecha)</translation>
    </message>
    <message>
        <source>Found by its meaning</source>
        <translation>Por significado</translation>
    </message>
    <message>
        <source>Found by its words</source>
        <translation>Por palabras</translation>
    </message>
    <message>
        <source>Found in the first 10 (recall)</source>
        <translation>Entre los 10 primeros (exhaustividad)</translation>
    </message>
    <message>
        <source>Found in {seconds} s</source>
        <translation>Encontrado en {seconds} s</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Francés</translation>
    </message>
    <message>
        <source>From Vade, {date}. Read the source before you act on it.</source>
        <translation>De Vade, {date}. Lea la fuente antes de actuar.</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>Desde una carpeta…</translation>
    </message>
    <message>
        <source>From the title</source>
        <translation>Según el título</translation>
    </message>
    <message>
        <source>From this patient’s record</source>
        <translation>Del expediente de este paciente</translation>
    </message>
    <message>
        <source>From two folders, as MedCPT…</source>
        <translation>Desde dos carpetas, como MedCPT…</translation>
    </message>
    <message>
        <source>From year</source>
        <translation>Desde el año</translation>
    </message>
    <message>
        <source>From your library</source>
        <translation>De su biblioteca</translation>
    </message>
    <message>
        <source>From {older} to {newer}</source>
        <translation>De {older} a {newer}</translation>
    </message>
    <message>
        <source>Full width</source>
        <translation>Ancho completo</translation>
    </message>
    <message>
        <source>G6PD deficiency</source>
        <translation>déficit de G6PD</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>German</source>
        <translation>alemán</translation>
    </message>
    <message>
        <source>Give the name of one drug or condition, such as warfarin or malaria.</source>
        <translation>Indique el nombre de un solo medicamento o afección, como warfarina o malaria.</translation>
    </message>
    <message>
        <source>Give the patient a name of at most {most} characters.</source>
        <translation>Dé al paciente un nombre de {most} caracteres como máximo.</translation>
    </message>
    <message>
        <source>Give today’s</source>
        <translation>Indicar el de hoy</translation>
    </message>
    <message>
        <source>Gives the kind of thing that is asked for</source>
        <translation>Da el tipo de información que se pide</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Revertir</translation>
    </message>
    <message>
        <source>Go back to before the last restore?</source>
        <translation>¿Volver a antes de la última restauración?</translation>
    </message>
    <message>
        <source>Go back to before the last restore…</source>
        <translation>Volver a antes de la última restauración…</translation>
    </message>
    <message>
        <source>Goes on: open there</source>
        <translation>Continúa: abrir allí</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>Good order (nDCG at 10)</source>
        <translation>Buen orden (nDCG a 10)</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>Guía clínica</translation>
    </message>
    <message>
        <source>Haitian Creole</source>
        <translation>criollo haitiano</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Has a correction</source>
        <translation>Tiene una corrección</translation>
    </message>
    <message>
        <source>Has an update</source>
        <translation>Tiene una actualización</translation>
    </message>
    <message>
        <source>Has it, with the lines round it</source>
        <translation>Lo contiene, con las líneas vecinas</translation>
    </message>
    <message>
        <source>Has what the question names</source>
        <translation>Contiene lo que nombra la pregunta</translation>
    </message>
    <message>
        <source>Hausa</source>
        <translation>hausa</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Retenido</translation>
    </message>
    <message>
        <source>Hidden. Untick what identifies nobody.</source>
        <translation>Ocultos. Desmarque lo que no identifique a nadie.</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Hide them</source>
        <translation>Ocultarlas</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Resaltar</translation>
    </message>
    <message>
        <source>Highlight fits its quote</source>
        <translation>Resaltado acorde con su cita</translation>
    </message>
    <message>
        <source>Highlight it (H)</source>
        <translation>Resaltar (H)</translation>
    </message>
    <message>
        <source>Highlight {number}</source>
        <translation>Resaltado {number}</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translation>hindi</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>How far on is the pregnancy?</source>
        <translation>¿Cuál es la edad gestacional?</translation>
    </message>
    <message>
        <source>How old is the patient?</source>
        <translation>¿Qué edad tiene el paciente?</translation>
    </message>
    <message>
        <source>How severe is it?</source>
        <translation>¿Cuál es la gravedad?</translation>
    </message>
    <message>
        <source>How this was found</source>
        <translation>Cómo se encontró</translation>
    </message>
    <message>
        <source>How this was found…</source>
        <translation>Cómo se encontró…</translation>
    </message>
    <message>
        <source>Identifiers. Those ticked are hidden</source>
        <translation>Identificadores. Los marcados se ocultan</translation>
    </message>
    <message>
        <source>If two patients share a name, add a date of birth or a record number to it.</source>
        <translation>Si dos pacientes se llaman igual, agregue al nombre una fecha de nacimiento o un número de expediente.</translation>
    </message>
    <message>
        <source>Implausible in the source: {faults}. Confirm it elsewhere.</source>
        <translation>Inverosímil en la fuente: {faults}. Confírmelo en otra.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Import a pack…</source>
        <translation>Importar un paquete…</translation>
    </message>
    <message>
        <source>Import a vocabulary</source>
        <translation>Importar un vocabulario</translation>
    </message>
    <message>
        <source>Import a vocabulary…</source>
        <translation>Importar un vocabulario…</translation>
    </message>
    <message>
        <source>Import “{title}”?</source>
        <translation>¿Importar “{title}”?</translation>
    </message>
    <message numerus="yes">
        <source>Imported {n} concept from {file}.</source>
        <comment>Imported {n} concepts from {file}.</comment>
        <translation>
            <numerusform>Se importó {n} concepto de {file}.</numerusform>
            <numerusform>Se importaron {n} conceptos de {file}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Importing documents</source>
        <translation>Importando documentos</translation>
    </message>
    <message>
        <source>Importing the pack</source>
        <translation>Importando el paquete</translation>
    </message>
    <message>
        <source>Importing the vocabulary</source>
        <translation>Importando el vocabulario</translation>
    </message>
    <message>
        <source>In tablets or mL</source>
        <translation>En tabletas o mL</translation>
    </message>
    <message>
        <source>In the bin</source>
        <translation>En la papelera</translation>
    </message>
    <message>
        <source>In the record: {problem}. A warning for {drug} names it.</source>
        <translation>En el expediente: {problem}. Una advertencia sobre {drug} lo menciona.</translation>
    </message>
    <message>
        <source>In the source, that {sort} goes with another {other}.</source>
        <translation>En la fuente, ese dato ({sort}) corresponde a otra cosa ({other}).</translation>
    </message>
    <message>
        <source>In the source, that {sort} goes with something else.</source>
        <translation>En la fuente, ese dato ({sort}) corresponde a otra cosa.</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En uso</translation>
    </message>
    <message>
        <source>In {names}</source>
        <translation>En {names}</translation>
    </message>
    <message>
        <source>Include this study</source>
        <translation>Incluir este estudio</translation>
    </message>
    <message>
        <source>Indexing meaning</source>
        <translation>Indexando el significado</translation>
    </message>
    <message>
        <source>Indexing vocabulary</source>
        <translation>Indexando el vocabulario</translation>
    </message>
    <message>
        <source>Indication</source>
        <translation>Indicación</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <translation>indonesio</translation>
    </message>
    <message>
        <source>Install from a folder…</source>
        <translation>Instalar desde carpeta…</translation>
    </message>
    <message>
        <source>Installed {models}.</source>
        <translation>Instalado: {models}.</translation>
    </message>
    <message>
        <source>Installing models</source>
        <translation>Instalando modelos</translation>
    </message>
    <message>
        <source>Interaction</source>
        <translation>Interacción</translation>
    </message>
    <message>
        <source>Interactions</source>
        <translation>Interacciones</translation>
    </message>
    <message>
        <source>Is kidney function impaired?</source>
        <translation>¿Está alterada la función renal?</translation>
    </message>
    <message>
        <source>Is the patient pregnant?</source>
        <translation>¿Está embarazada la paciente?</translation>
    </message>
    <message>
        <source>Is the {name} still {value}?</source>
        <translation>¿Sigue siendo {value} ({name})?</translation>
    </message>
    <message>
        <source>Is this right or wrong?…</source>
        <translation>¿Es correcta o no?…</translation>
    </message>
    <message>
        <source>It also names {drugs}.</source>
        <translation>También nombra {drugs}.</translation>
    </message>
    <message>
        <source>It and the source are in different languages, and Vade does not translate.</source>
        <translation>La frase y la fuente están en idiomas distintos, y Vade no traduce.</translation>
    </message>
    <message>
        <source>It cannot be read: {cause}.</source>
        <translation>No se puede leer: {cause}.</translation>
    </message>
    <message>
        <source>It cannot run here: {why}.</source>
        <translation>No puede funcionar aquí: {why}.</translation>
    </message>
    <message>
        <source>It could not be read again. {why}</source>
        <translation>No se pudo volver a leer. {why}</translation>
    </message>
    <message>
        <source>It could not be read in full, so it gives no answers. {why}</source>
        <translation>No se pudo leer completo, así que no da respuestas. {why}</translation>
    </message>
    <message>
        <source>It denies what the source does not deny.</source>
        <translation>La frase niega lo que la fuente no niega.</translation>
    </message>
    <message>
        <source>It does not say whom this dose is for.</source>
        <translation>No indica para quién es esta dosis.</translation>
    </message>
    <message>
        <source>It gives a dose that is not for this patient.</source>
        <translation>La frase da una dosis que no es para este paciente.</translation>
    </message>
    <message>
        <source>It has a rule of its own for these patients.</source>
        <translation>La fuente tiene una regla propia para estos pacientes.</translation>
    </message>
    <message>
        <source>It has no date.</source>
        <translation>El dato no tiene fecha.</translation>
    </message>
    <message>
        <source>It has no headings.</source>
        <translation>No tiene encabezados.</translation>
    </message>
    <message>
        <source>It has that source from {years}.</source>
        <translation>Tiene esa fuente de {years}.</translation>
    </message>
    <message numerus="yes">
        <source>It has {n} document.</source>
        <comment>It has {n} documents.</comment>
        <translation>
            <numerusform>Tiene {n} documento.</numerusform>
            <numerusform>Tiene {n} documentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds no documents.</source>
        <translation>No contiene ningún documento.</translation>
    </message>
    <message>
        <source>It holds no text. If it is made of pictures, add it as a PDF.</source>
        <translation>No contiene texto. Si son imágenes, añádalo como PDF.</translation>
    </message>
    <message>
        <source>It holds {what}, so it gives no answers and stays out of packs until you decide. Once it is in Patients, it is erased from the library.</source>
        <translation>Contiene {what}, así que no da respuestas y queda fuera de los paquetes hasta que usted decida. Una vez en Pacientes, se borra de la biblioteca.</translation>
    </message>
    <message>
        <source>It is a backup, which is restored rather than added.</source>
        <translation>Es una copia de seguridad, que se restaura en vez de añadirse.</translation>
    </message>
    <message>
        <source>It is a pack. Add it by itself, or import it.</source>
        <translation>Es un paquete. Añádalo por separado o impórtelo.</translation>
    </message>
    <message>
        <source>It is about someone born on {theirs}, and this patient was born on {ours}. {why}</source>
        <translation>Trata de alguien nacido el {theirs}, y este paciente nació el {ours}. {why}</translation>
    </message>
    <message>
        <source>It is about {name}, who already has a record. {why}</source>
        <translation>Trata de {name}, que ya tiene expediente. {why}</translation>
    </message>
    <message>
        <source>It is about {resource}, and no other bundle of this record is. {why}</source>
        <translation>Trata de {resource}, a diferencia de los demás bundles de este expediente. {why}</translation>
    </message>
    <message>
        <source>It is about {theirs}, and this is the record of {ours}. {why}</source>
        <translation>Trata de {theirs}, y este es el expediente de {ours}. {why}</translation>
    </message>
    <message>
        <source>It is an archive within an archive. Unpack it and add the files.</source>
        <translation>Es un archivo comprimido dentro de otro. Descomprímalo y añada los archivos.</translation>
    </message>
    <message>
        <source>It is an unlikely weight for this age.</source>
        <translation>Es un peso poco probable para esta edad.</translation>
    </message>
    <message>
        <source>It is damaged, incomplete, password-protected or not what its name says. Get it again, or save a new copy.</source>
        <translation>Está dañado, incompleto o protegido con contraseña, o no es lo que dice su nombre. Obténgalo de nuevo o guarde otra copia.</translation>
    </message>
    <message>
        <source>It is damaged, or not what its name says. Get it again.</source>
        <translation>Está dañado o no es lo que dice su nombre. Obténgalo de nuevo.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Está vacío.</translation>
    </message>
    <message>
        <source>It is in another language, and Vade checks only English, French, Spanish and Portuguese.</source>
        <translation>La frase está en otro idioma, y Vade solo verifica inglés, francés, español y portugués.</translation>
    </message>
    <message>
        <source>It is in {language}, which Vade cannot read clinically. No allergy, medicine, problem or value was taken from it: read it yourself.</source>
        <translation>Está en un idioma ({language}) que Vade no sabe interpretar clínicamente. No se extrajo ninguna alergia, medicamento, problema ni valor: léalo usted.</translation>
    </message>
    <message>
        <source>It is not in the library, so Vade should say so</source>
        <translation>No está en la biblioteca: Vade debe decirlo</translation>
    </message>
    <message>
        <source>It is not the kind of Office file that its name says. Save a new copy.</source>
        <translation>No es el tipo de archivo de Office que dice su nombre. Guarde otra copia.</translation>
    </message>
    <message>
        <source>It is only a link. Add the document itself.</source>
        <translation>Es solo un enlace. Añada el propio documento.</translation>
    </message>
    <message>
        <source>It is password-protected. Add a copy without the password.</source>
        <translation>Está protegido con contraseña. Añada una copia sin contraseña.</translation>
    </message>
    <message>
        <source>It is password-protected. Save a copy without the password and add that.</source>
        <translation>Está protegido con contraseña. Guarde una copia sin contraseña y añádala.</translation>
    </message>
    <message>
        <source>It is truncated: its end is missing. Copy or download it again.</source>
        <translation>Está truncado: le falta el final. Cópielo o descárguelo de nuevo.</translation>
    </message>
    <message numerus="yes">
        <source>It is {n} file.</source>
        <comment>It is split into {n} files. Keep them in one folder.</comment>
        <translation>
            <numerusform>Es {n} archivo.</numerusform>
            <numerusform>Se divide en {n} archivos. Guárdelos en una misma carpeta.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves out a part of this patient&apos;s dose.</source>
        <translation>La frase omite una parte de la dosis de este paciente.</translation>
    </message>
    <message>
        <source>It leaves out the source&apos;s exception.</source>
        <translation>La frase omite la excepción de la fuente.</translation>
    </message>
    <message>
        <source>It leaves out when this applies.</source>
        <translation>La frase omite cuándo se aplica esto.</translation>
    </message>
    <message>
        <source>It leaves out which patients this is for.</source>
        <translation>La frase omite para qué pacientes es.</translation>
    </message>
    <message>
        <source>It leaves out “{words}”, which may matter.</source>
        <translation>La frase omite “{words}”, que puede ser importante.</translation>
    </message>
    <message>
        <source>It leaves out “{words}”.</source>
        <translation>La frase omite “{words}”.</translation>
    </message>
    <message numerus="yes">
        <source>It locked after {n} idle minute.</source>
        <comment>It locked after {n} idle minutes.</comment>
        <translation>
            <numerusform>Se bloqueó tras {n} minuto de inactividad.</numerusform>
            <numerusform>Se bloqueó tras {n} minutos de inactividad.</numerusform>
        </translation>
    </message>
    <message>
        <source>It locked while files were being added. Unlock it and add them again.</source>
        <translation>Se bloqueó mientras se agregaban archivos. Desbloquéela y agréguelos de nuevo.</translation>
    </message>
    <message>
        <source>It looks like one patient’s record, as it holds {why}, so it was kept out of the library, which is not encrypted. Add it in Patients instead.</source>
        <translation>Parece el expediente de un paciente, porque contiene {why}, así que se dejó fuera de la biblioteca, que no está cifrada. Añádalo en Pacientes.</translation>
    </message>
    <message>
        <source>It looks like one patient’s record. It gives no answers, and waits for you to decide in the Library, or with `vade held list`.</source>
        <translation>Parece el expediente de un paciente. No se usa para responder y espera su decisión en la Biblioteca, o con `vade held list`.</translation>
    </message>
    <message>
        <source>It makes an exception that the source does not.</source>
        <translation>La frase hace una excepción que la fuente no hace.</translation>
    </message>
    <message>
        <source>It may cross-react with {allergen}, an allergy in the record, and no warning on that was found.</source>
        <translation>Puede tener reactividad cruzada con {allergen}, una alergia del expediente, y no se encontró ninguna advertencia al respecto.</translation>
    </message>
    <message>
        <source>It may still act.</source>
        <translation>Puede seguir actuando.</translation>
    </message>
    <message>
        <source>It says nothing that the source says.</source>
        <translation>La frase no dice nada de lo que dice la fuente.</translation>
    </message>
    <message>
        <source>It says of the patient what neither the question nor the source does.</source>
        <translation>La frase dice del paciente algo que no dicen ni la pregunta ni la fuente.</translation>
    </message>
    <message>
        <source>It sets a limit on {measure}. {reason}</source>
        <translation>El pasaje fija un límite ({measure}). {reason}</translation>
    </message>
    <message>
        <source>It takes the place of your documents, history and settings.</source>
        <translation>Reemplaza sus documentos, su historial y sus ajustes.</translation>
    </message>
    <message>
        <source>It warns about this use. Read it to judge.</source>
        <translation>El pasaje advierte sobre este uso. Léalo para juzgar.</translation>
    </message>
    <message>
        <source>It was kept out of the library, which is not encrypted and can be shared.</source>
        <translation>Se dejó fuera de la biblioteca, que no está cifrada y puede compartirse.</translation>
    </message>
    <message>
        <source>It was last recorded as current {age} ago.</source>
        <translation>Se registró como activo por última vez hace {age}.</translation>
    </message>
    <message>
        <source>It was last recorded as taken {age} ago.</source>
        <translation>Su toma se registró por última vez hace {age}.</translation>
    </message>
    <message numerus="yes">
        <source>It was made on {date} and has {n} document.</source>
        <comment>It was made on {date} and has {n} documents.</comment>
        <translation>
            <numerusform>Se creó el {date} y tiene {n} documento.</numerusform>
            <numerusform>Se creó el {date} y tiene {n} documentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>It was not checked: it is over {most} characters. Split it up.</source>
        <translation>No se verificó: supera los {most} caracteres. Divídala.</translation>
    </message>
    <message>
        <source>It was recorded {age} ago.</source>
        <translation>Se registró hace {age}.</translation>
    </message>
    <message>
        <source>It will be read again.</source>
        <translation>Se volverá a leer.</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>italiano</translation>
    </message>
    <message>
        <source>Its attachments were not added. {why}</source>
        <translation>No se añadieron sus adjuntos. {why}</translation>
    </message>
    <message>
        <source>Its compression is unusual. Unpack it and add the files.</source>
        <translation>Su compresión es poco habitual. Descomprímalo y añada los archivos.</translation>
    </message>
    <message>
        <source>Its contents come when it has been read in full.</source>
        <translation>Su índice aparecerá cuando se haya leído completo.</translation>
    </message>
    <message>
        <source>Its correct passage has been erased. Choose another, or delete it.</source>
        <translation>Su pasaje correcto se borró. Elija otro o elimínela.</translation>
    </message>
    <message>
        <source>Its date could be {one} or {other}.</source>
        <translation>Su fecha podría ser {one} o {other}.</translation>
    </message>
    <message>
        <source>Its date is in the future.</source>
        <translation>Su fecha es futura.</translation>
    </message>
    <message>
        <source>Its document was removed</source>
        <translation>Su documento se quitó</translation>
    </message>
    <message>
        <source>Its full reading did not give the same document. Remove it and add it again.</source>
        <translation>Su lectura completa no dio el mismo documento. Quítelo y vuelva a añadirlo.</translation>
    </message>
    <message>
        <source>Its markup is nested too deeply. Print it to PDF and add that.</source>
        <translation>Su marcado tiene demasiados niveles. Imprímalo en PDF y añada ese archivo.</translation>
    </message>
    <message>
        <source>Its quote went when the source was erased from your library.</source>
        <translation>Su cita desapareció al borrar la fuente de la biblioteca.</translation>
    </message>
    <message>
        <source>Its source is retracted, superseded or veterinary.</source>
        <translation>Su fuente está retractada o reemplazada, o es veterinaria.</translation>
    </message>
    <message>
        <source>Its sources have been erased from your library.</source>
        <translation>Sus fuentes se borraron de la biblioteca.</translation>
    </message>
    <message>
        <source>Its text is in an unknown encoding. Save it as UTF-8.</source>
        <translation>Su texto tiene una codificación desconocida. Guárdelo como UTF-8.</translation>
    </message>
    <message>
        <source>Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec</source>
        <translation>ene. feb. mar. abr. may. jun. jul. ago. sept. oct. nov. dic.</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>japonés</translation>
    </message>
    <message>
        <source>Keep as a teaching case…</source>
        <translation>Conservar como caso docente…</translation>
    </message>
    <message>
        <source>Keep in Quality</source>
        <translation>Conservar en Calidad</translation>
    </message>
    <message>
        <source>Keep questions whose answers you know, and see how often Vade finds them. It tells you when a new document spoils one.</source>
        <translation>Guarde preguntas cuyas respuestas conoce y vea con qué frecuencia Vade las encuentra. Le avisa cuando un documento nuevo estropea alguna.</translation>
    </message>
    <message>
        <source>Keeping the present library</source>
        <translation>Conservando la biblioteca actual</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Palabras clave</translation>
    </message>
    <message>
        <source>Kidney</source>
        <translation>Riñón</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Kind of change</source>
        <translation>Tipo de cambio</translation>
    </message>
    <message>
        <source>Kind of entry</source>
        <translation>Tipo de entrada</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>coreano</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Ficha técnica</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Language of the window</source>
        <translation>Idioma de la ventana</translation>
    </message>
    <message>
        <source>Latest results</source>
        <translation>Últimos resultados</translation>
    </message>
    <message>
        <source>Leave all out</source>
        <translation>Omitir todos</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Omitirlo</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Left out ({n})</source>
        <translation>Omitidos ({n})</translation>
    </message>
    <message>
        <source>Left out {name}: {value}</source>
        <translation>Se omitió {name}: {value}</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <translation>Nivel {level}</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licencia</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Like a card that you have: {words}</source>
        <translation>Parecida a una que ya tiene: {words}</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Vincular</translation>
    </message>
    <message>
        <source>Link editions</source>
        <translation>Vincular ediciones</translation>
    </message>
    <message>
        <source>Link to another edition…</source>
        <translation>Vincular a otra edición…</translation>
    </message>
    <message>
        <source>Listed in treatment</source>
        <translation>Citado en el tratamiento</translation>
    </message>
    <message>
        <source>Listing documents</source>
        <translation>Listando documentos</translation>
    </message>
    <message>
        <source>Liver</source>
        <translation>Hígado</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message numerus="yes">
        <source>Lock after {n} idle minute</source>
        <comment>Lock after {n} idle minutes</comment>
        <translation>
            <numerusform>Bloquear tras {n} minuto de inactividad</numerusform>
            <numerusform>Bloquear tras {n} minutos de inactividad</numerusform>
        </translation>
    </message>
    <message>
        <source>Lock the vault (Ctrl+Shift+L)</source>
        <translation>Bloquear la bóveda (Ctrl+Mayús+L)</translation>
    </message>
    <message>
        <source>Look for words</source>
        <translation>Buscar palabras</translation>
    </message>
    <message numerus="yes">
        <source>Looked at {looked} of {n} record.</source>
        <comment>Looked at {looked} of {n} records.</comment>
        <translation>
            <numerusform>Registros examinados: {looked} de {n}.</numerusform>
            <numerusform>Registros examinados: {looked} de {n}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looked up: {medicines}. Vade finds only what your library warns of, can miss that too, and does not check doses.</source>
        <translation>Se consultaron: {medicines}. Vade solo encuentra lo que su biblioteca advierte, también puede pasarlo por alto, y no verifica las dosis.</translation>
    </message>
    <message>
        <source>Looked up: {medicines}. {nothing}Vade finds only what your library warns of, can miss that too, and does not check doses.</source>
        <translation>Consultados: {medicines}. {nothing}Vade solo encuentra aquello de lo que advierte su biblioteca, también puede pasarlo por alto, y no verifica las dosis.</translation>
    </message>
    <message>
        <source>Looking for doses, timings, thresholds and drugs…</source>
        <translation>Buscando dosis, tiempos, umbrales y medicamentos…</translation>
    </message>
    <message>
        <source>Looking for editions</source>
        <translation>Buscando ediciones</translation>
    </message>
    <message>
        <source>Looking for identifiers…</source>
        <translation>Buscando identificadores…</translation>
    </message>
    <message>
        <source>Looking for patients’ records</source>
        <translation>Buscando expedientes de pacientes</translation>
    </message>
    <message>
        <source>Looking for the patient’s name…</source>
        <translation>Buscando el nombre del paciente…</translation>
    </message>
    <message>
        <source>Make a card of it (C)</source>
        <translation>Crear una tarjeta con esto (C)</translation>
    </message>
    <message>
        <source>Make a test question</source>
        <translation>Crear pregunta de prueba</translation>
    </message>
    <message>
        <source>Make cards</source>
        <translation>Crear tarjetas</translation>
    </message>
    <message>
        <source>Make cards from</source>
        <translation>Crear tarjetas de</translation>
    </message>
    <message>
        <source>Make cards from the section…</source>
        <translation>Crear tarjetas de la sección…</translation>
    </message>
    <message>
        <source>Make cards…</source>
        <translation>Crear tarjetas…</translation>
    </message>
    <message>
        <source>Making the review</source>
        <translation>Preparando la revisión</translation>
    </message>
    <message>
        <source>Malagasy</source>
        <translation>malgache</translation>
    </message>
    <message>
        <source>Mark answers in Ask and make them test questions, or write some under Test questions. Vade runs them again whenever your documents or models change, and alerts you if it does worse. You can also run a set from a file.</source>
        <translation>Evalúe respuestas en Preguntar y conviértalas en preguntas de prueba, o escriba algunas en Preguntas de prueba. Vade las repite cuando cambian sus documentos o modelos, y le avisa si empeora. También puede ejecutar un conjunto desde un archivo.</translation>
    </message>
    <message>
        <source>Mark as read</source>
        <translation>Marcar como leído</translation>
    </message>
    <message>
        <source>Mark this answer</source>
        <translation>Evaluar esta respuesta</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>Marked answers</source>
        <translation>Respuestas evaluadas</translation>
    </message>
    <message>
        <source>Marks a neighbouring row</source>
        <translation>Marca una fila vecina</translation>
    </message>
    <message>
        <source>Match {number}</source>
        <translation>Coincidencia {number}</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Maximum applied: {amount}</source>
        <translation>Máximo aplicado: {amount}</translation>
    </message>
    <message>
        <source>Maximum {cited}.</source>
        <translation>Máximo {cited}.</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>Measurable within that range: {amounts}.</source>
        <translation>Medible dentro de ese intervalo: {amounts}.</translation>
    </message>
    <message>
        <source>Measurement to plot</source>
        <translation>Medición para graficar</translation>
    </message>
    <message>
        <source>Measurements over time</source>
        <translation>Evolución de las mediciones</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Median characters in a section</source>
        <translation>Caracteres por sección (mediana)</translation>
    </message>
    <message>
        <source>Medicine</source>
        <translation>Medicamento</translation>
    </message>
    <message>
        <source>Medicine review</source>
        <translation>Revisión de la medicación</translation>
    </message>
    <message>
        <source>Medicine review: nothing found</source>
        <translation>Revisión de la medicación: no se encontró nada</translation>
    </message>
    <message numerus="yes">
        <source>Medicine review: {n} finding</source>
        <comment>Medicine review: {n} findings</comment>
        <translation>
            <numerusform>Revisión de la medicación: {n} hallazgo</numerusform>
            <numerusform>Revisión de la medicación: {n} hallazgos</numerusform>
        </translation>
    </message>
    <message>
        <source>Medicines</source>
        <translation>Medicamentos</translation>
    </message>
    <message>
        <source>Medicines: {medicines}.</source>
        <translation>Medicamentos: {medicines}.</translation>
    </message>
    <message>
        <source>Mentions the topic in passing</source>
        <translation>Menciona el tema de pasada</translation>
    </message>
    <message>
        <source>Minimum applied: {amount}</source>
        <translation>Mínimo aplicado: {amount}</translation>
    </message>
    <message>
        <source>Minimum {cited}.</source>
        <translation>Mínimo {cited}.</translation>
    </message>
    <message>
        <source>Missed questions</source>
        <translation>Preguntas falladas</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>More about this answer</source>
        <translation>Más sobre esta respuesta</translation>
    </message>
    <message>
        <source>More documents</source>
        <translation>Más documentos</translation>
    </message>
    <message>
        <source>More for this patient</source>
        <translation>Más opciones para este paciente</translation>
    </message>
    <message>
        <source>More notes</source>
        <translation>Más notas</translation>
    </message>
    <message>
        <source>More words to hide</source>
        <translation>Más palabras para ocultar</translation>
    </message>
    <message>
        <source>Move to the bin (Delete)</source>
        <translation>Enviar a la papelera (Supr)</translation>
    </message>
    <message numerus="yes">
        <source>Moved to the bin: {n} document</source>
        <comment>Moved to the bin: {n} documents</comment>
        <translation>
            <numerusform>En la papelera: {n} documento</numerusform>
            <numerusform>En la papelera: {n} documentos</numerusform>
        </translation>
    </message>
    <message>
        <source>Moved to the bin: “{title}”</source>
        <translation>En la papelera: “{title}”</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Opción múltiple</translation>
    </message>
    <message>
        <source>NEW</source>
        <translation>NUEVO</translation>
    </message>
    <message>
        <source>NEWLY RETRACTED</source>
        <translation>RECIÉN RETRACTADO</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Name of the collection</source>
        <translation>Nombre de la colección</translation>
    </message>
    <message>
        <source>Name the treatment, test or exposure first, then the condition. Vade lists the papers in your library that are on that topic, quotes what each found, and shows what is new when more arrive.</source>
        <translation>Indique primero el tratamiento, la prueba o la exposición, y luego la afección. Vade lista los artículos de su biblioteca sobre ese tema, cita lo que halló cada uno y muestra las novedades cuando llegan más.</translation>
    </message>
    <message>
        <source>Nearest passage</source>
        <translation>Pasaje más cercano</translation>
    </message>
    <message>
        <source>Nearest passage {number}</source>
        <translation>Pasaje más cercano {number}</translation>
    </message>
    <message>
        <source>Neither the quote nor its headings say that this dose is for children.</source>
        <translation>Ni la cita ni sus encabezados dicen que esta dosis sea para niños.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>New and changed files in these folders are added by themselves, also those that changed while Vade was closed. Deleting a file or unplugging a drive removes nothing.</source>
        <translation>Los archivos nuevos o modificados de estas carpetas se agregan solos, incluso los que cambiaron con Vade cerrado. Eliminar un archivo o desconectar una unidad no quita nada.</translation>
    </message>
    <message>
        <source>New case</source>
        <translation>Nuevo caso</translation>
    </message>
    <message>
        <source>New case (Ctrl+N)</source>
        <translation>Nuevo caso (Ctrl+N)</translation>
    </message>
    <message>
        <source>New collection</source>
        <translation>Nueva colección</translation>
    </message>
    <message>
        <source>New collection…</source>
        <translation>Nueva colección…</translation>
    </message>
    <message>
        <source>New or newly retracted</source>
        <translation>Nuevos o recién retractados</translation>
    </message>
    <message>
        <source>New passphrase</source>
        <translation>Nueva frase secreta</translation>
    </message>
    <message>
        <source>New passphrase again</source>
        <translation>Repita la nueva frase secreta</translation>
    </message>
    <message>
        <source>New review</source>
        <translation>Nueva revisión</translation>
    </message>
    <message>
        <source>Newer edition</source>
        <translation>Edición más reciente</translation>
    </message>
    <message>
        <source>Next contradicted</source>
        <translation>Siguiente contradicción</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Coincidencia siguiente</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>No backup was made</source>
        <translation>No se creó ninguna copia de seguridad</translation>
    </message>
    <message>
        <source>No backup was made, as the library&apos;s files kept changing. Try again.</source>
        <translation>No se hizo la copia de seguridad, porque los archivos de la biblioteca no dejaban de cambiar. Reinténtelo.</translation>
    </message>
    <message>
        <source>No band of this dose surely holds the patient, so nothing is marked. Check the bands on the page.</source>
        <translation>Ningún rango de esta dosis incluye con certeza al paciente, así que no se marca nada. Compruebe los rangos en la página.</translation>
    </message>
    <message>
        <source>No bookmarks yet</source>
        <translation>Aún no hay marcadores</translation>
    </message>
    <message>
        <source>No card can be made of these words. Select a whole sentence or row.</source>
        <translation>No se puede hacer una tarjeta con estas palabras. Seleccione una frase o fila entera.</translation>
    </message>
    <message>
        <source>No cards are due</source>
        <translation>No hay tarjetas por repasar</translation>
    </message>
    <message>
        <source>No cards yet</source>
        <translation>Aún no hay tarjetas</translation>
    </message>
    <message>
        <source>No change matches.</source>
        <translation>Ningún cambio coincide.</translation>
    </message>
    <message>
        <source>No conclusion or effect size was found in the abstract.</source>
        <translation>No se encontró conclusión ni tamaño del efecto en el resumen.</translation>
    </message>
    <message>
        <source>No conclusion was found in the abstract.</source>
        <translation>No se encontró conclusión en el resumen.</translation>
    </message>
    <message>
        <source>No current medicine was found in the record. Ask the patient.</source>
        <translation>No se encontró ningún medicamento actual en el expediente. Pregunte al paciente.</translation>
    </message>
    <message>
        <source>No difference was found in their text.</source>
        <translation>No se encontraron diferencias en su texto.</translation>
    </message>
    <message>
        <source>No document has exactly these words.</source>
        <translation>Ningún documento contiene exactamente estas palabras.</translation>
    </message>
    <message>
        <source>No document matches</source>
        <translation>Ningún documento coincide</translation>
    </message>
    <message>
        <source>No documents here yet</source>
        <translation>Aún no hay documentos aquí</translation>
    </message>
    <message>
        <source>No dose, timing, threshold or drug to hide here. Choose your own words below.</source>
        <translation>Aquí no hay dosis, tiempo, umbral ni medicamento que ocultar. Elija abajo sus propias palabras.</translation>
    </message>
    <message>
        <source>No drug was recognised in the question or quotes, so none was checked.</source>
        <translation>No se reconoció ningún medicamento en la pregunta ni en las citas, así que no se verificó ninguno.</translation>
    </message>
    <message>
        <source>No effect size was found in the abstract.</source>
        <translation>No se encontró tamaño del efecto en el resumen.</translation>
    </message>
    <message>
        <source>No file of a kind that Vade reads was found there.</source>
        <translation>No se encontró allí ningún archivo de un tipo que Vade lea.</translation>
    </message>
    <message>
        <source>No folder is watched yet.</source>
        <translation>Aún no se vigila ninguna carpeta.</translation>
    </message>
    <message>
        <source>No heading has those words.</source>
        <translation>Ningún encabezado contiene esas palabras.</translation>
    </message>
    <message>
        <source>No highlight or note has those words.</source>
        <translation>Ningún resaltado ni nota contiene esas palabras.</translation>
    </message>
    <message>
        <source>No internet? A pack from a colleague brings documents, and can bring the models.</source>
        <translation>¿Sin internet? El paquete de un colega trae documentos y puede traer los modelos.</translation>
    </message>
    <message>
        <source>No known drug allergies</source>
        <translation>Sin alergias medicamentosas conocidas</translation>
    </message>
    <message>
        <source>No longer found in these words</source>
        <translation>Ya no aparece con estas palabras</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Sin resultados</translation>
    </message>
    <message>
        <source>No maximum found in this section for this amount.</source>
        <translation>No se encontró en esta sección un máximo para esta cantidad.</translation>
    </message>
    <message>
        <source>No measurable volume matches exactly. Nearest: {near}.</source>
        <translation>Ningún volumen medible coincide exactamente. Lo más cercano: {near}.</translation>
    </message>
    <message>
        <source>No note or FHIR bundle was found there.</source>
        <translation>No se encontró allí ninguna nota ni bundle FHIR.</translation>
    </message>
    <message>
        <source>No pack was made</source>
        <translation>No se creó ningún paquete</translation>
    </message>
    <message>
        <source>No paper is on this topic. See Left out for the nearest, or try fewer words.</source>
        <translation>Ningún artículo trata este tema. Vea los más cercanos en Omitidos o pruebe con menos palabras.</translation>
    </message>
    <message>
        <source>No passage matches.</source>
        <translation>Ningún pasaje coincide.</translation>
    </message>
    <message>
        <source>No passage near the question names it.</source>
        <translation>Ningún pasaje cercano a la pregunta la nombra.</translation>
    </message>
    <message>
        <source>No passage of the record answers this.</source>
        <translation>Ningún pasaje del expediente responde a esto.</translation>
    </message>
    <message>
        <source>No passage surely answers the whole question.</source>
        <translation>Ningún pasaje responde con seguridad a toda la pregunta.</translation>
    </message>
    <message>
        <source>No passage surely answers, and none mentions {names}.</source>
        <translation>Ningún pasaje responde con seguridad, y ninguno menciona {names}.</translation>
    </message>
    <message>
        <source>No passage that answers the question names one of the options.</source>
        <translation>Ningún pasaje que responda a la pregunta nombra alguna de las opciones.</translation>
    </message>
    <message>
        <source>No passage that surely answers the question names one of the options.</source>
        <translation>Ningún pasaje que responda con seguridad a la pregunta nombra alguna de las opciones.</translation>
    </message>
    <message>
        <source>No passage that was read mentions {names}.</source>
        <translation>Ningún pasaje leído menciona {names}.</translation>
    </message>
    <message>
        <source>No passage was found that confirms or contradicts it.</source>
        <translation>No se encontró ningún pasaje que la confirme o la contradiga.</translation>
    </message>
    <message>
        <source>No passage was found that states the key fact. This is its page.</source>
        <translation>No se encontró ningún pasaje con el dato clave. Esta es su página.</translation>
    </message>
    <message>
        <source>No passage was found. Try other words, or add documents in Library.</source>
        <translation>No se encontró ningún pasaje. Pruebe otras palabras o agregue documentos en la Biblioteca.</translation>
    </message>
    <message>
        <source>No patients yet</source>
        <translation>Aún no hay pacientes</translation>
    </message>
    <message>
        <source>No printer was found</source>
        <translation>No se encontró ninguna impresora</translation>
    </message>
    <message>
        <source>No question matches.</source>
        <translation>Ninguna pregunta coincide.</translation>
    </message>
    <message>
        <source>No question was missed.</source>
        <translation>No se falló ninguna pregunta.</translation>
    </message>
    <message>
        <source>No question with options was found. Give the question, then each option on a line of its own, as in “A. amoxicillin”.</source>
        <translation>No se encontró ninguna pregunta con opciones. Escriba la pregunta y luego cada opción en su propia línea, como “A. amoxicilina”.</translation>
    </message>
    <message>
        <source>No record of this search was kept. Ask again to see one.</source>
        <translation>No se guardó registro de esta búsqueda. Pregunte de nuevo para verlo.</translation>
    </message>
    <message>
        <source>No sentence passed the check. Rely on the section.</source>
        <translation>Ninguna frase superó la verificación. Guíese por la sección.</translation>
    </message>
    <message>
        <source>No stage of the search found the right passage.</source>
        <translation>Ninguna etapa de la búsqueda encontró el pasaje correcto.</translation>
    </message>
    <message>
        <source>No sure answer</source>
        <translation>Sin respuesta segura</translation>
    </message>
    <message>
        <source>No sure answer yet</source>
        <translation>Aún sin respuesta segura</translation>
    </message>
    <message>
        <source>No sure answer.</source>
        <translation>Sin respuesta segura.</translation>
    </message>
    <message>
        <source>No test questions</source>
        <translation>No hay preguntas de prueba</translation>
    </message>
    <message>
        <source>No text could be read from it. If it is a scan, scan it more clearly.</source>
        <translation>No se pudo leer ningún texto. Si es un escaneo, repítalo con más nitidez.</translation>
    </message>
    <message>
        <source>No whole or half tablet matches exactly. Nearest: {near}.</source>
        <translation>Ningún número de comprimidos enteros o medios coincide exactamente. Lo más cercano: {near}.</translation>
    </message>
    <message>
        <source>No whole {form} matches exactly. Nearest: {near}.</source>
        <translation>Ningún número entero de unidades ({form}) coincide exactamente. Lo más cercano: {near}.</translation>
    </message>
    <message>
        <source>No written answer: your writer is a server, and a record stays here.</source>
        <translation>Sin respuesta redactada: su redactor es un servidor, y un expediente no sale de aquí.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>None found in the files. Ask the patient.</source>
        <translation>No se encontró nada en los archivos. Pregunte al paciente.</translation>
    </message>
    <message>
        <source>None has been chosen.</source>
        <translation>No se ha elegido ninguno.</translation>
    </message>
    <message>
        <source>None recorded, which does not mean that there are none.</source>
        <translation>No consta ninguna, lo que no significa que no las haya.</translation>
    </message>
    <message>
        <source>None recorded.</source>
        <translation>No consta nada.</translation>
    </message>
    <message>
        <source>None relevant in the first 10</source>
        <translation>Nada pertinente en los 10 primeros</translation>
    </message>
    <message>
        <source>None yet. Make one in the Library.</source>
        <translation>Aún no hay. Cree una en la Biblioteca.</translation>
    </message>
    <message>
        <source>Not allergic to {allergy}</source>
        <translation>Sin alergia a {allergy}</translation>
    </message>
    <message>
        <source>Not calculated: {reason}.</source>
        <translation>No calculado: {reason}.</translation>
    </message>
    <message>
        <source>Not converted to mL: {why}. Give the strength as it is made up.</source>
        <translation>No convertido a mL: {why}. Indique la concentración de la preparación final.</translation>
    </message>
    <message>
        <source>Not converted: the dose is already a volume or a count.</source>
        <translation>No convertido: la dosis ya es un volumen o un número de unidades.</translation>
    </message>
    <message>
        <source>Not converted: there are several drugs. Ask for one of them.</source>
        <translation>No convertido: hay varios medicamentos. Pregunte por uno solo.</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>No encontrado</translation>
    </message>
    <message>
        <source>Not found in the record: {facts}.</source>
        <translation>No encontrado en el expediente: {facts}.</translation>
    </message>
    <message>
        <source>Not fully read</source>
        <translation>Lectura incompleta</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>No instalado</translation>
    </message>
    <message numerus="yes">
        <source>Not listed here: {n} other result.</source>
        <comment>Not listed here: {n} other results.</comment>
        <translation>
            <numerusform>No figura aquí: {n} resultado más.</numerusform>
            <numerusform>No figuran aquí: {n} resultados más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Not recognised, and so not checked: {names}.</source>
        <translation>No reconocido, y por tanto no verificado: {names}.</translation>
    </message>
    <message numerus="yes">
        <source>Not searched, as not yet read in full: {n} document.</source>
        <comment>Not searched, as not yet read in full: {n} documents.</comment>
        <translation>
            <numerusform>Sin consultar, por no estar aún leído del todo: {n} documento.</numerusform>
            <numerusform>Sin consultar, por no estar aún leídos del todo: {n} documentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Sin definir</translation>
    </message>
    <message>
        <source>Not settled</source>
        <translation>Sin determinar</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>No indicado</translation>
    </message>
    <message>
        <source>Not used, as your question gives its own {name}: {value}</source>
        <translation>No se usó, porque su pregunta ya indica {name}: {value}</translation>
    </message>
    <message>
        <source>Not yet read in full, so not used for answers: {files}.</source>
        <translation>Lectura sin terminar, por lo que no se usa para responder: {files}.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Note for {name}</source>
        <translation>Nota de {name}</translation>
    </message>
    <message>
        <source>Note on {cited}: {text}</source>
        <translation>Nota sobre {cited}: {text}</translation>
    </message>
    <message>
        <source>Note: {text}</source>
        <translation>Nota: {text}</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Notes and FHIR bundles ({kinds});;All files (*)</source>
        <translation>Notas y bundles FHIR ({kinds});;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Notes and FHIR bundles are kept here, apart from your library, encrypted under a passphrase that you choose.</source>
        <translation>Las notas y los bundles FHIR se guardan aquí, aparte de su biblioteca, cifrados con una frase secreta que usted elige.</translation>
    </message>
    <message>
        <source>Notes are not encrypted. Leave patients’ details out.</source>
        <translation>Las notas no están cifradas. No incluya datos de pacientes.</translation>
    </message>
    <message>
        <source>Nothing found on:</source>
        <translation>No se encontró nada sobre:</translation>
    </message>
    <message>
        <source>Nothing has changed since {date}.</source>
        <translation>Nada ha cambiado desde el {date}.</translation>
    </message>
    <message>
        <source>Nothing in it was read. {why}</source>
        <translation>No se leyó nada de él. {why}</translation>
    </message>
    <message>
        <source>Nothing in this document is worded as a recommendation.</source>
        <translation>Nada en este documento está redactado como recomendación.</translation>
    </message>
    <message>
        <source>Nothing in this record yet</source>
        <translation>Este expediente aún está vacío</translation>
    </message>
    <message>
        <source>Nothing in your library mentions {name}.</source>
        <translation>Nada en su biblioteca menciona {name}.</translation>
    </message>
    <message>
        <source>Nothing is missing yet</source>
        <translation>Aún no falta nada</translation>
    </message>
    <message>
        <source>Nothing on this was found in your library.</source>
        <translation>No se encontró nada sobre esto en su biblioteca.</translation>
    </message>
    <message>
        <source>Nothing to plot yet</source>
        <translation>Aún no hay nada que graficar</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Nada que revisar</translation>
    </message>
    <message>
        <source>Nothing was added. Open the vault first, then add the files.</source>
        <translation>No se agregó nada. Abra primero la bóveda y luego agregue los archivos.</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>No se encontró nada.</translation>
    </message>
    <message>
        <source>Nothing was printed, as there are no such pages.</source>
        <translation>No se imprimió nada, porque esas páginas no existen.</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>No se restauró nada</translation>
    </message>
    <message>
        <source>Of one file: {gap}</source>
        <translation>De un archivo: {gap}</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Old reading</source>
        <translation>Lectura antigua</translation>
    </message>
    <message>
        <source>Older edition</source>
        <translation>Edición anterior</translation>
    </message>
    <message>
        <source>One of three</source>
        <translation>Una de las tres</translation>
    </message>
    <message>
        <source>One of three quotes is right</source>
        <translation>Una de tres citas correcta</translation>
    </message>
    <message>
        <source>One of three sections is right</source>
        <translation>Una de tres secciones correcta</translation>
    </message>
    <message>
        <source>One paper&apos;s conclusion reads most like “{option}”. This is an estimate that the check has not confirmed, and other papers may differ. Read the quote.{trouble}</source>
        <translation>La conclusión de un artículo se parece más a “{option}”. Es una estimación que la verificación no ha confirmado, y otros artículos pueden diferir. Lea la cita.{trouble}</translation>
    </message>
    <message>
        <source>One passage supports it and another contradicts it. Read each.</source>
        <translation>Un pasaje la respalda y otro la contradice. Lea cada uno.</translation>
    </message>
    <message>
        <source>One replaced the other in a watched folder.</source>
        <translation>Uno reemplazó al otro en una carpeta vigilada.</translation>
    </message>
    <message>
        <source>One source supports it and another contradicts it. Read each.</source>
        <translation>Una fuente la respalda y otra la contradice. Lea cada una.</translation>
    </message>
    <message>
        <source>Only a {kind} source speaks to it.</source>
        <translation>La única fuente que lo trata no es fiable ({kind}).</translation>
    </message>
    <message>
        <source>Only if the server asks for one</source>
        <translation>Solo si el servidor la pide</translation>
    </message>
    <message>
        <source>Only if the server has several</source>
        <translation>Solo si el servidor tiene varios</translation>
    </message>
    <message>
        <source>Only introduces what follows</source>
        <translation>Solo introduce lo que sigue</translation>
    </message>
    <message>
        <source>Only part of your library was searched.</source>
        <translation>Solo se buscó en una parte de su biblioteca.</translation>
    </message>
    <message>
        <source>Only what changed since the pack of {date}</source>
        <translation>Solo lo que cambió desde el paquete del {date}</translation>
    </message>
    <message numerus="yes">
        <source>Only {names} was searched: {n} document.</source>
        <comment>Only {names} was searched: {n} documents.</comment>
        <translation>
            <numerusform>Solo se buscó en {names}: {n} documento.</numerusform>
            <numerusform>Solo se buscó en {names}: {n} documentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only: {filters}</source>
        <translation>Solo: {filters}</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open Quality</source>
        <translation>Abrir Calidad</translation>
    </message>
    <message>
        <source>Open it in Excel or LibreOffice, and save it as XLSX.</source>
        <translation>Ábralo en Excel o LibreOffice y guárdelo como XLSX.</translation>
    </message>
    <message>
        <source>Open it in PowerPoint or LibreOffice; save it as PPTX.</source>
        <translation>Ábralo en PowerPoint o LibreOffice y guárdelo como PPTX.</translation>
    </message>
    <message>
        <source>Open it in Word or LibreOffice, and save it as DOCX or PDF.</source>
        <translation>Ábralo en Word o LibreOffice y guárdelo como DOCX o PDF.</translation>
    </message>
    <message>
        <source>Open it in a browser, and save it as HTML or print it as PDF.</source>
        <translation>Ábralo en un navegador y guárdelo como HTML o imprímalo como PDF.</translation>
    </message>
    <message>
        <source>Open it in a picture viewer, and save it as JPEG or PNG.</source>
        <translation>Ábralo en un visor de imágenes y guárdelo como JPEG o PNG.</translation>
    </message>
    <message>
        <source>Open it, and export or print it as PDF.</source>
        <translation>Ábralo y expórtelo o imprímalo como PDF.</translation>
    </message>
    <message>
        <source>Open the vault to add {file} to it.</source>
        <translation>Abra la bóveda para agregarle {file}.</translation>
    </message>
    <message>
        <source>Open {reference}</source>
        <translation>Abrir {reference}</translation>
    </message>
    <message>
        <source>Open {source}</source>
        <translation>Abrir {source}</translation>
    </message>
    <message>
        <source>Open {source} (Alt+{number})</source>
        <translation>Abrir {source} (Alt+{number})</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>Opinion</source>
        <translation>Opinión</translation>
    </message>
    <message>
        <source>Option {label} has no label or no text. Give it both, or leave it out.</source>
        <translation>La opción {label} no tiene letra o no tiene texto. Complétela o quítela.</translation>
    </message>
    <message>
        <source>Option {label} is over {most} characters. Shorten it.</source>
        <translation>La opción {label} supera los {most} caracteres. Acórtela.</translation>
    </message>
    <message>
        <source>Optional. A further model that helps to order the sections when a question or a document is not in English. Search works without it.</source>
        <translation>Opcional. Un modelo adicional que ayuda a ordenar las secciones cuando una pregunta o un documento no está en inglés. La búsqueda funciona sin él.</translation>
    </message>
    <message>
        <source>Optional. A small language model, the writer, puts the marked line into a sentence or two.</source>
        <translation>Opcional. Un pequeño modelo de lenguaje, el redactor, expresa la línea marcada en una o dos frases.</translation>
    </message>
    <message>
        <source>Or journal</source>
        <translation>O revista</translation>
    </message>
    <message>
        <source>Ordering</source>
        <translation>Ordenación</translation>
    </message>
    <message>
        <source>Orders them (reranker)</source>
        <translation>Los ordena (reordenador)</translation>
    </message>
    <message>
        <source>Other trial or observational study</source>
        <translation>Otro ensayo o estudio observacional</translation>
    </message>
    <message>
        <source>Other words of the quote to hide</source>
        <translation>Otras palabras de la cita para ocultar</translation>
    </message>
    <message>
        <source>Other words to hide</source>
        <translation>Otras palabras para ocultar</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Evolución</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Oxygen saturation</source>
        <translation>Saturación de oxígeno</translation>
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
        <translation>Empaquetando documentos</translation>
    </message>
    <message>
        <source>Packing files</source>
        <translation>Empaquetando archivos</translation>
    </message>
    <message>
        <source>Packs and backups</source>
        <translation>Paquetes y copias de seguridad</translation>
    </message>
    <message>
        <source>Page number</source>
        <translation>Número de página</translation>
    </message>
    <message numerus="yes">
        <source>Page {pages} could not be read, so no answer can come from there.</source>
        <comment>Pages {pages} could not be read, so no answer can come from there.</comment>
        <translation>
            <numerusform>No se pudo leer la página {pages}, así que ninguna respuesta puede salir de allí.</numerusform>
            <numerusform>No se pudieron leer las páginas {pages}, así que ninguna respuesta puede salir de allí.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Pages of the source</source>
        <translation>Páginas de la fuente</translation>
    </message>
    <message>
        <source>Papers left out</source>
        <translation>Artículos omitidos</translation>
    </message>
    <message>
        <source>Part of the page.</source>
        <translation>Parte de la página.</translation>
    </message>
    <message>
        <source>Part of your library is in {languages}, which Vade cannot read clinically. Search it in its own words.</source>
        <translation>Parte de su biblioteca está en {languages}, que Vade no sabe interpretar clínicamente. Busque en ella con sus propias palabras.</translation>
    </message>
    <message>
        <source>Parts of Quality</source>
        <translation>Partes de Calidad</translation>
    </message>
    <message>
        <source>Parts of Settings</source>
        <translation>Partes de Ajustes</translation>
    </message>
    <message>
        <source>Parts of the record</source>
        <translation>Partes del expediente</translation>
    </message>
    <message>
        <source>Parts of the review</source>
        <translation>Partes de la revisión</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Frase secreta</translation>
    </message>
    <message>
        <source>Passphrase again</source>
        <translation>Repita la frase secreta</translation>
    </message>
    <message>
        <source>Past or stopped</source>
        <translation>Pasado o suspendido</translation>
    </message>
    <message>
        <source>Paste a question, then its options: A. …  B. …</source>
        <translation>Pegue una pregunta y luego sus opciones: A. …  B. …</translation>
    </message>
    <message>
        <source>Paste the text to check</source>
        <translation>Pegue el texto que desea verificar</translation>
    </message>
    <message>
        <source>Paste up to {most} sentences of a note, a handout or a chatbot’s reply. Each is compared with your own documents, and nothing is saved. A mark can be wrong, so read the quote under it.</source>
        <translation>Pegue hasta {most} frases de una nota, un folleto o la respuesta de un chatbot. Cada una se compara con sus documentos y no se guarda nada. Un veredicto puede ser erróneo: lea la cita que lo acompaña.</translation>
    </message>
    <message>
        <source>Patient: {name}</source>
        <translation>Paciente: {name}</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Pacientes</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>persa</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>polaco</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>Portugués</translation>
    </message>
    <message>
        <source>Possible allergy in the record: {name}</source>
        <translation>Posible alergia en el expediente: {name}</translation>
    </message>
    <message>
        <source>Possibly a current medicine: {name}.</source>
        <translation>Posible medicamento actual: {name}.</translation>
    </message>
    <message>
        <source>Pregnancy</source>
        <translation>Embarazo</translation>
    </message>
    <message>
        <source>Pregnancy and breastfeeding</source>
        <translation>Embarazo y lactancia</translation>
    </message>
    <message>
        <source>Preparing the model</source>
        <translation>Preparando el modelo</translation>
    </message>
    <message>
        <source>Present passphrase</source>
        <translation>Frase secreta actual</translation>
    </message>
    <message>
        <source>Press the bookmark on any quote, in Ask or in Search, and choose Make cards. Vade hides its doses, timings, thresholds and drugs, and asks again before you forget.</source>
        <translation>Pulse el marcador de cualquier cita, en Preguntar o en Buscar, y elija Crear tarjetas. Vade oculta sus dosis, tiempos, umbrales y medicamentos, y vuelve a preguntarle antes de que los olvide.</translation>
    </message>
    <message>
        <source>Press the bookmark on any quote, in Ask or in Search, to keep it here with a note of your own.</source>
        <translation>Pulse el marcador de cualquier cita, en Preguntar o en Buscar, para guardarla aquí con una nota suya.</translation>
    </message>
    <message>
        <source>Prevention</source>
        <translation>Prevención</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Coincidencia anterior</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Print (Ctrl+P), save as PDF (Ctrl+S) or copy</source>
        <translation>Imprimir (Ctrl+P), guardar como PDF (Ctrl+S) o copiar</translation>
    </message>
    <message>
        <source>Print it (Ctrl+P)</source>
        <translation>Imprimir (Ctrl+P)</translation>
    </message>
    <message>
        <source>Print section</source>
        <translation>Imprimir sección</translation>
    </message>
    <message>
        <source>Print, save or copy section {number}</source>
        <translation>Imprimir, guardar o copiar la sección {number}</translation>
    </message>
    <message>
        <source>Print, save or copy this section</source>
        <translation>Imprimir, guardar o copiar esta sección</translation>
    </message>
    <message>
        <source>Printing</source>
        <translation>Imprimiendo</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Probably {label}. {text}</source>
        <translation>Probablemente {label}. {text}</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Proposed cards. Space ticks or unticks one</source>
        <translation>Tarjetas propuestas. Espacio marca o desmarca una</translation>
    </message>
    <message>
        <source>Publisher</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>Quality alert: {alerts}</source>
        <translation>Alerta de calidad: {alerts}</translation>
    </message>
    <message>
        <source>Quality also holds what you are deleting.

Marked answers: {marks}
Test questions: {tests}

Delete it there too?</source>
        <translation>Calidad también contiene lo que va a eliminar.

Respuestas evaluadas: {marks}
Preguntas de prueba: {tests}

¿Eliminarlo también allí?</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Question about this patient</source>
        <translation>Pregunta sobre este paciente</translation>
    </message>
    <message>
        <source>Question and options</source>
        <translation>Pregunta y opciones</translation>
    </message>
    <message>
        <source>Question set</source>
        <translation>Conjunto de preguntas</translation>
    </message>
    <message>
        <source>Question sets (*.jsonl *.json *.tsv *.gz)</source>
        <translation>Conjuntos de preguntas (*.jsonl *.json *.tsv *.gz)</translation>
    </message>
    <message>
        <source>Questions handled rightly</source>
        <translation>Preguntas bien resueltas</translation>
    </message>
    <message>
        <source>Questions leave this computer</source>
        <translation>Las preguntas salen de este equipo</translation>
    </message>
    <message>
        <source>Quote {number}</source>
        <translation>Cita {number}</translation>
    </message>
    <message>
        <source>Quotes</source>
        <translation>Citas</translation>
    </message>
    <message>
        <source>Quotes only</source>
        <translation>Solo citas</translation>
    </message>
    <message>
        <source>Quoting</source>
        <translation>Citas</translation>
    </message>
    <message>
        <source>Quoting and safety notes</source>
        <translation>Citas y notas de seguridad</translation>
    </message>
    <message>
        <source>RETRACTED</source>
        <translation>RETRACTADO</translation>
    </message>
    <message>
        <source>RIS, for a reference manager</source>
        <translation>RIS, para gestor de referencias</translation>
    </message>
    <message>
        <source>ROUGE-1, first quote</source>
        <translation>ROUGE-1, primera cita</translation>
    </message>
    <message>
        <source>ROUGE-1, written answer</source>
        <translation>ROUGE-1, respuesta redactada</translation>
    </message>
    <message>
        <source>ROUGE-L</source>
        <translation>ROUGE-L</translation>
    </message>
    <message>
        <source>ROUGE-L, first quote</source>
        <translation>ROUGE-L, primera cita</translation>
    </message>
    <message>
        <source>ROUGE-L, written answer</source>
        <translation>ROUGE-L, respuesta redactada</translation>
    </message>
    <message>
        <source>Randomised trial</source>
        <translation>Ensayo aleatorizado</translation>
    </message>
    <message>
        <source>Rank of the right passage: {ranks}</source>
        <translation>Posición del pasaje correcto: {ranks}</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Entendido como</translation>
    </message>
    <message>
        <source>Read as about: {terms} (carried over)</source>
        <translation>Interpretado como referido a: {terms} (de lo anterior)</translation>
    </message>
    <message>
        <source>Read as: {terms}</source>
        <translation>Interpretado como: {terms}</translation>
    </message>
    <message>
        <source>Read closely beside the question</source>
        <translation>Leído en detalle junto a la pregunta</translation>
    </message>
    <message>
        <source>Read from a scan</source>
        <translation>Leído de un escaneo</translation>
    </message>
    <message>
        <source>Read from a scan (OCR), so the words may be wrong. Check them against the page.</source>
        <translation>Leído de un escaneo (OCR), por lo que puede haber errores. Cotéjelo con la página.</translation>
    </message>
    <message>
        <source>Read from a scan (OCR). Check it against the image.</source>
        <translation>Leído de un escaneo (OCR). Compárelo con la imagen.</translation>
    </message>
    <message>
        <source>Read from a scan (OCR). Check it on the page.</source>
        <translation>Leído de un escaneo (OCR). Verifíquelo en la página.</translation>
    </message>
    <message>
        <source>Read from the files by rules, which can miss things. Click a line to check it.</source>
        <translation>Leído de los archivos con reglas, que pueden omitir datos. Haga clic en una línea para verificarla.</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Read it all before you share it. Rules miss some identifiers, and a rare illness or event can identify someone by itself. The saved file is not encrypted.</source>
        <translation>Léalo todo antes de compartirlo. Las reglas pasan por alto algunos identificadores, y una enfermedad o un suceso poco común puede bastar para identificar a alguien. El archivo guardado no está cifrado.</translation>
    </message>
    <message>
        <source>Read it at full width (F11)</source>
        <translation>Leer a ancho completo (F11)</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Leyendo</translation>
    </message>
    <message>
        <source>Reading again with the new reader</source>
        <translation>Releyendo con el nuevo lector</translation>
    </message>
    <message>
        <source>Reading failed</source>
        <translation>Error de lectura</translation>
    </message>
    <message>
        <source>Reading is paused. Some documents give no answers yet, or use old readings.</source>
        <translation>La lectura está en pausa. Algunos documentos aún no dan respuestas o usan lecturas antiguas.</translation>
    </message>
    <message>
        <source>Reading it failed ({cause}). Save or download it again.</source>
        <translation>Falló su lectura ({cause}). Guárdelo o descárguelo de nuevo.</translation>
    </message>
    <message>
        <source>Reading it had not ended after {seconds} seconds. Split it into smaller files.</source>
        <translation>Su lectura no había terminado tras {seconds} segundos. Divídalo en archivos más pequeños.</translation>
    </message>
    <message>
        <source>Reading it made no progress for {seconds} seconds. Save or download it again.</source>
        <translation>Su lectura no avanzó durante {seconds} segundos. Guárdelo o descárguelo de nuevo.</translation>
    </message>
    <message>
        <source>Reading layout</source>
        <translation>Leyendo la maquetación</translation>
    </message>
    <message>
        <source>Reading pages</source>
        <translation>Leyendo las páginas</translation>
    </message>
    <message>
        <source>Reading papers</source>
        <translation>Leyendo artículos</translation>
    </message>
    <message>
        <source>Reading text</source>
        <translation>Leyendo el texto</translation>
    </message>
    <message>
        <source>Reading the conclusion</source>
        <translation>Leyendo la conclusión</translation>
    </message>
    <message>
        <source>Reading the record…</source>
        <translation>Leyendo el expediente…</translation>
    </message>
    <message>
        <source>Reading vocabulary</source>
        <translation>Leyendo el vocabulario</translation>
    </message>
    <message>
        <source>Reading your library</source>
        <translation>Leyendo su biblioteca</translation>
    </message>
    <message>
        <source>Reading your library…</source>
        <translation>Leyendo su biblioteca…</translation>
    </message>
    <message>
        <source>Reads like an answer</source>
        <translation>Parece una respuesta</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Reason for referral:</source>
        <translation>Motivo de la derivación:</translation>
    </message>
    <message>
        <source>Record: “{words}” [{place}]</source>
        <translation>Expediente: “{words}” [{place}]</translation>
    </message>
    <message>
        <source>Recorded as past: {allergy}</source>
        <translation>Registrada como pasada: {allergy}</translation>
    </message>
    <message>
        <source>Referral letter</source>
        <translation>Carta de derivación</translation>
    </message>
    <message>
        <source>Referral letter for {name}</source>
        <translation>Carta de derivación de {name}</translation>
    </message>
    <message>
        <source>Referral letter…</source>
        <translation>Carta de derivación…</translation>
    </message>
    <message>
        <source>Related</source>
        <translation>Relacionado</translation>
    </message>
    <message>
        <source>Relevant among the first 10</source>
        <translation>Pertinentes entre los 10 primeros</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove the bookmark</source>
        <translation>Quitar el marcador</translation>
    </message>
    <message>
        <source>Remove the file…</source>
        <translation>Quitar el archivo…</translation>
    </message>
    <message>
        <source>Remove the highlight (Delete)</source>
        <translation>Quitar el resaltado (Supr)</translation>
    </message>
    <message>
        <source>Remove the vocabulary “{name}”?</source>
        <translation>¿Quitar el vocabulario “{name}”?</translation>
    </message>
    <message>
        <source>Remove this bookmark</source>
        <translation>Quitar este marcador</translation>
    </message>
    <message>
        <source>Remove this bookmark and your note on it?</source>
        <translation>¿Quitar este marcador y su nota?</translation>
    </message>
    <message>
        <source>Remove this highlight and your note on it?</source>
        <translation>¿Quitar este resaltado y su nota?</translation>
    </message>
    <message>
        <source>Remove this model</source>
        <translation>Quitar este modelo</translation>
    </message>
    <message>
        <source>Remove this patient…</source>
        <translation>Quitar este paciente…</translation>
    </message>
    <message>
        <source>Remove {file} from the record of {name}? This cannot be undone.</source>
        <translation>¿Quitar {file} del expediente de {name}? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>Quitar {name}</translation>
    </message>
    <message>
        <source>Remove {name} and every file of theirs from the vault? This cannot be undone.</source>
        <translation>¿Quitar de la bóveda a {name} y todos sus archivos? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Eliminado</translation>
    </message>
    <message>
        <source>Removing the model</source>
        <translation>Quitando el modelo</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Rename collection</source>
        <translation>Renombrar colección</translation>
    </message>
    <message>
        <source>Rename the patient</source>
        <translation>Renombrar al paciente</translation>
    </message>
    <message>
        <source>Rename this collection…</source>
        <translation>Renombrar esta colección…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Reabrir</translation>
    </message>
    <message>
        <source>Reports a study or lists sources, and is not advice</source>
        <translation>Describe un estudio o lista fuentes; no es una recomendación</translation>
    </message>
    <message>
        <source>Reranking</source>
        <translation>Reordenación</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurar una copia…</translation>
    </message>
    <message>
        <source>Restore the selected documents</source>
        <translation>Restaurar los documentos seleccionados</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>¿Restaurar esta copia de seguridad?</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Restaurando</translation>
    </message>
    <message>
        <source>Restoring originals</source>
        <translation>Restaurando los originales</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Result:</source>
        <translation>Resultado:</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Retracted</source>
        <translation>Retractado</translation>
    </message>
    <message>
        <source>Retrieval</source>
        <translation>Búsqueda</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>going over cards</comment>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Review queue</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>Review queue ({n})</source>
        <translation>Por revisar ({n})</translation>
    </message>
    <message>
        <source>Review the evidence on a topic</source>
        <translation>Revise la evidencia sobre un tema</translation>
    </message>
    <message>
        <source>Review {id} is already on “{text}”, with the same filters.</source>
        <translation>La revisión {id} ya trata de “{text}”, con los mismos filtros.</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Revisada</translation>
    </message>
    <message>
        <source>Reviews</source>
        <translation>Revisiones</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Correcta</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Respuestas correctas</translation>
    </message>
    <message>
        <source>Right option chosen</source>
        <translation>Opción correcta elegida</translation>
    </message>
    <message>
        <source>Right passage</source>
        <translation>Pasaje correcto</translation>
    </message>
    <message>
        <source>Right sections</source>
        <translation>Secciones correctas</translation>
    </message>
    <message>
        <source>Right, when one was chosen</source>
        <translation>Correcta, al elegir una</translation>
    </message>
    <message>
        <source>Right: {passage}</source>
        <translation>Correcto: {passage}</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Vía</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Run a set from a file…</source>
        <translation>Ejecutar desde archivo…</translation>
    </message>
    <message>
        <source>Running test questions</source>
        <translation>Ejecutando preguntas de prueba</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>ruso</translation>
    </message>
    <message>
        <source>SUPERSEDED</source>
        <translation>REEMPLAZADO</translation>
    </message>
    <message>
        <source>Same patient</source>
        <translation>Mismo paciente</translation>
    </message>
    <message>
        <source>Same person…</source>
        <translation>Misma persona…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save (Ctrl+Enter)</source>
        <translation>Guardar (Ctrl+Intro)</translation>
    </message>
    <message>
        <source>Save a file that is not encrypted</source>
        <translation>Guardar un archivo sin cifrar</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar como PDF…</translation>
    </message>
    <message>
        <source>Save as Word…</source>
        <translation>Guardar como Word…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Save changes</source>
        <translation>Guardar cambios</translation>
    </message>
    <message>
        <source>Save it as PDF, DOCX, HTML or text.</source>
        <translation>Guárdelo como PDF, DOCX, HTML o texto.</translation>
    </message>
    <message>
        <source>Save the attachments, or print the message as PDF.</source>
        <translation>Guarde los adjuntos o imprima el mensaje como PDF.</translation>
    </message>
    <message>
        <source>Save the backup</source>
        <translation>Guardar la copia de seguridad</translation>
    </message>
    <message>
        <source>Save the export</source>
        <translation>Guardar la exportación</translation>
    </message>
    <message>
        <source>Save the note (Ctrl+Enter)</source>
        <translation>Guardar la nota (Ctrl+Intro)</translation>
    </message>
    <message>
        <source>Save the pack</source>
        <translation>Guardar el paquete</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Saved in the system’s keyring</source>
        <translation>Guardada en el llavero del sistema</translation>
    </message>
    <message>
        <source>Saved on {date}. Your library may have changed since.</source>
        <translation>Guardada el {date}. Su biblioteca puede haber cambiado desde entonces.</translation>
    </message>
    <message>
        <source>Saved {file}</source>
        <translation>Se guardó {file}</translation>
    </message>
    <message numerus="yes">
        <source>Saved {n} card in {file}. In Anki, choose File, Import.</source>
        <comment>Saved {n} cards in {file}. In Anki, choose File, Import.</comment>
        <translation>
            <numerusform>Se guardó {n} tarjeta en {file}. En Anki, elija Archivo, Importar.</numerusform>
            <numerusform>Se guardaron {n} tarjetas en {file}. En Anki, elija Archivo, Importar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardando</translation>
    </message>
    <message>
        <source>Saving records</source>
        <translation>Guardando registros</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search by title or file name</source>
        <translation>Buscar por título o archivo</translation>
    </message>
    <message>
        <source>Search for a drug or a word</source>
        <translation>Buscar un medicamento o una palabra</translation>
    </message>
    <message>
        <source>Search for a topic, then press the bookmark on a passage to keep it or to make cards from it.</source>
        <translation>Busque un tema y pulse el marcador de un pasaje para guardarlo o crear tarjetas con él.</translation>
    </message>
    <message>
        <source>Search for another passage</source>
        <translation>Buscar otro pasaje</translation>
    </message>
    <message>
        <source>Search for the correct passage</source>
        <translation>Buscar el pasaje correcto</translation>
    </message>
    <message>
        <source>Search history</source>
        <translation>Buscar en el historial</translation>
    </message>
    <message>
        <source>Search in other languages</source>
        <translation>Búsqueda en otros idiomas</translation>
    </message>
    <message>
        <source>Search models</source>
        <translation>Modelos de búsqueda</translation>
    </message>
    <message>
        <source>Search only part of your library</source>
        <translation>Buscar solo en parte de su biblioteca</translation>
    </message>
    <message>
        <source>Search over time</source>
        <translation>Evolución de la búsqueda</translation>
    </message>
    <message>
        <source>Search superseded editions too</source>
        <translation>Incluir ediciones reemplazadas</translation>
    </message>
    <message>
        <source>Search the changes</source>
        <translation>Buscar en los cambios</translation>
    </message>
    <message>
        <source>Search the documents</source>
        <translation>Buscar entre los documentos</translation>
    </message>
    <message>
        <source>Search the history</source>
        <translation>Buscar en el historial</translation>
    </message>
    <message>
        <source>Search the library</source>
        <translation>Buscar en la biblioteca</translation>
    </message>
    <message>
        <source>Search titles and file names</source>
        <translation>Buscar títulos y archivos</translation>
    </message>
    <message>
        <source>Search your library for a topic</source>
        <translation>Busque un tema en su biblioteca</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Buscando</translation>
    </message>
    <message>
        <source>Searching only: {conditions}</source>
        <translation>Buscando solo en: {conditions}</translation>
    </message>
    <message>
        <source>Searching the record and your library…</source>
        <translation>Buscando en el expediente y en su biblioteca…</translation>
    </message>
    <message>
        <source>Searching your library…</source>
        <translation>Buscando en su biblioteca…</translation>
    </message>
    <message>
        <source>Section right, when answered</source>
        <translation>Sección correcta, al responder</translation>
    </message>
    <message>
        <source>Section {number}</source>
        <translation>Sección {number}</translation>
    </message>
    <message>
        <source>See also:</source>
        <translation>Vea también:</translation>
    </message>
    <message>
        <source>See the quote for when and how often.</source>
        <translation>Vea en la cita cuándo y con qué frecuencia.</translation>
    </message>
    <message>
        <source>See {cited}</source>
        <translation>Véase {cited}</translation>
    </message>
    <message>
        <source>Select a document to see its details. Double-click to read it.</source>
        <translation>Seleccione un documento para ver sus detalles. Haga doble clic para leerlo.</translation>
    </message>
    <message>
        <source>Select or type more to hide</source>
        <translation>Seleccione o escriba qué ocultar</translation>
    </message>
    <message>
        <source>Select some words first.</source>
        <translation>Seleccione primero algunas palabras.</translation>
    </message>
    <message>
        <source>Select some words of the document, then choose Highlight or Note.</source>
        <translation>Seleccione palabras del documento y elija Resaltar o Nota.</translation>
    </message>
    <message>
        <source>Sending the pages</source>
        <translation>Enviando las páginas</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>Enviado a la impresora</translation>
    </message>
    <message>
        <source>Sentences checked</source>
        <translation>Frases verificadas</translation>
    </message>
    <message>
        <source>Sentences supported</source>
        <translation>Frases respaldadas</translation>
    </message>
    <message>
        <source>Separated by semicolons</source>
        <translation>Separados por “;”</translation>
    </message>
    <message>
        <source>Server address</source>
        <translation>Dirección del servidor</translation>
    </message>
    <message>
        <source>Server key</source>
        <translation>Clave del servidor</translation>
    </message>
    <message>
        <source>Server model</source>
        <translation>Modelo del servidor</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Several lines may answer, so none is marked. Read them all.</source>
        <translation>Varias líneas pueden responder, así que no se marca ninguna. Léalas todas.</translation>
    </message>
    <message>
        <source>Sex: {sex}</source>
        <translation>Sexo: {sex}</translation>
    </message>
    <message>
        <source>Shares rare words with the question</source>
        <translation>Comparte palabras poco comunes con la pregunta</translation>
    </message>
    <message>
        <source>Should have declined</source>
        <translation>Debió abstenerse</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Mostrar más</translation>
    </message>
    <message>
        <source>Show or hide the contents (F8)</source>
        <translation>Mostrar u ocultar el índice (F8)</translation>
    </message>
    <message>
        <source>Show or hide the sidebar (F9)</source>
        <translation>Mostrar u ocultar la barra lateral (F9)</translation>
    </message>
    <message>
        <source>Show right and reviewed answers too</source>
        <translation>Incluir las correctas y las revisadas</translation>
    </message>
    <message>
        <source>Show the answer (Space)</source>
        <translation>Mostrar la respuesta (Espacio)</translation>
    </message>
    <message>
        <source>Show the library’s folder</source>
        <translation>Mostrar la carpeta de la biblioteca</translation>
    </message>
    <message>
        <source>Show the models’ folder</source>
        <translation>Mostrar la carpeta de los modelos</translation>
    </message>
    <message>
        <source>Show the pages that could not be searched</source>
        <translation>Mostrar las páginas en las que no se pudo buscar</translation>
    </message>
    <message>
        <source>Show the quality alert</source>
        <translation>Mostrar la alerta de calidad</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>Mostrarlos</translation>
    </message>
    <message numerus="yes">
        <source>Show {n} earlier line</source>
        <comment>Show {n} earlier lines</comment>
        <translation>
            <numerusform>Mostrar {n} línea anterior</numerusform>
            <numerusform>Mostrar {n} líneas anteriores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show {n} more</source>
        <comment>Show {n} more</comment>
        <translation>
            <numerusform>Mostrar {n} más</numerusform>
            <numerusform>Mostrar {n} más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show {n} more section</source>
        <comment>Show {n} more sections</comment>
        <translation>
            <numerusform>Mostrar {n} sección más</numerusform>
            <numerusform>Mostrar {n} secciones más</numerusform>
        </translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Mostrado</translation>
    </message>
    <message>
        <source>Side effect</source>
        <translation>Efecto adverso</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>somalí</translation>
    </message>
    <message>
        <source>Some documents are still being read.</source>
        <translation>Aún se están leyendo algunos documentos.</translation>
    </message>
    <message>
        <source>Some documents could not be read in full. The Library says why.</source>
        <translation>Algunos documentos no se pudieron leer completos. La Biblioteca indica por qué.</translation>
    </message>
    <message>
        <source>Some files were not added. Open their patient to see why.</source>
        <translation>Algunos archivos no se agregaron. Abra su paciente para ver por qué.</translation>
    </message>
    <message>
        <source>Some pages could not be read: {files}.</source>
        <translation>No se pudieron leer algunas páginas: {files}.</translation>
    </message>
    <message>
        <source>Some pages of a note ({day}) could not be read.</source>
        <translation>No se pudieron leer algunas páginas de una nota ({day}).</translation>
    </message>
    <message>
        <source>Some pages of {files} could not be read.</source>
        <translation>No se pudieron leer algunas páginas de {files}.</translation>
    </message>
    <message>
        <source>Something went wrong inside Vade ({error}).</source>
        <translation>Algo falló dentro de Vade ({error}).</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Source types</source>
        <translation>Tipos de fuente</translation>
    </message>
    <message>
        <source>Sources disagree</source>
        <translation>Las fuentes discrepan</translation>
    </message>
    <message>
        <source>Sources disagree on {side}</source>
        <translation>Las fuentes discrepan sobre: {side}</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Español</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Speed over time</source>
        <translation>Evolución de la velocidad</translation>
    </message>
    <message>
        <source>Speeding up search</source>
        <translation>Acelerando la búsqueda</translation>
    </message>
    <message>
        <source>Start the review</source>
        <translation>Iniciar la revisión</translation>
    </message>
    <message>
        <source>Start with your own documents</source>
        <translation>Empiece con sus propios documentos</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Step and passage</source>
        <translation>Etapa y pasaje</translation>
    </message>
    <message>
        <source>Steps of the search</source>
        <translation>Etapas de la búsqueda</translation>
    </message>
    <message>
        <source>Still being read</source>
        <translation>En lectura</translation>
    </message>
    <message>
        <source>Still being read. It will give answers once its headings and tables are known.</source>
        <translation>Aún se está leyendo. Dará respuestas cuando se conozcan sus encabezados y tablas.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Stop checking (Esc)</source>
        <translation>Detener la verificación (Esc)</translation>
    </message>
    <message>
        <source>Stop this work</source>
        <translation>Detener esta tarea</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Dejar de vigilar</translation>
    </message>
    <message>
        <source>Stop watching {folder}</source>
        <translation>Dejar de vigilar {folder}</translation>
    </message>
    <message>
        <source>Stop writing</source>
        <translation>Detener la redacción</translation>
    </message>
    <message>
        <source>Stop writing (Esc)</source>
        <translation>Detener la redacción (Esc)</translation>
    </message>
    <message>
        <source>Stopped medicine: {name}.</source>
        <translation>Medicamento suspendido: {name}.</translation>
    </message>
    <message>
        <source>Stopped, so this may be out of date. Choose the review again to go on.</source>
        <translation>Se detuvo, así que puede estar desactualizada. Elija de nuevo la revisión para continuar.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>Stopped. The rest of the text was not checked.</source>
        <translation>Detenido. El resto del texto no se verificó.</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Deteniendo…</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Concentración</translation>
    </message>
    <message>
        <source>Strength, such as 250 mg/5 mL</source>
        <translation>Concentración, p. ej., 250 mg/5 mL</translation>
    </message>
    <message>
        <source>Strike out</source>
        <translation>Tachar</translation>
    </message>
    <message>
        <source>Studies that you excluded, then the papers that came nearest to the topic.</source>
        <translation>Los estudios que usted excluyó y, luego, los artículos más cercanos al tema.</translation>
    </message>
    <message>
        <source>Studies to show</source>
        <translation>Estudios que mostrar</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>Such as 14 kg, or pregnant</source>
        <translation>P. ej., 14 kg o embarazada</translation>
    </message>
    <message>
        <source>Such as: zinc for diarrhoea in children</source>
        <translation>P. ej.: zinc para la diarrea en niños</translation>
    </message>
    <message>
        <source>Suits a laptop with 4 GB of memory.</source>
        <translation>Adecuado para un portátil con 4 GB de memoria.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Superseded</source>
        <translation>Reemplazado</translation>
    </message>
    <message>
        <source>Superseded by {newer}. Check the newer edition before you act on this.</source>
        <translation>Reemplazado por {newer}. Consulte la edición más reciente antes de actuar.</translation>
    </message>
    <message>
        <source>Superseded. It answers only when a filter asks for it.</source>
        <translation>Reemplazado. Solo responde si un filtro lo pide.</translation>
    </message>
    <message>
        <source>Superseded: {name}</source>
        <translation>Reemplazado: {name}</translation>
    </message>
    <message>
        <source>Supported</source>
        <translation>Respaldado</translation>
    </message>
    <message>
        <source>Supported by section {number}</source>
        <translation>Respaldado por la sección {number}</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>suajili</translation>
    </message>
    <message>
        <source>Systematic review</source>
        <translation>Revisión sistemática</translation>
    </message>
    <message>
        <source>Systolic blood pressure</source>
        <translation>Presión arterial sistólica</translation>
    </message>
    <message>
        <source>Take to Patients</source>
        <translation>Llevar a Pacientes</translation>
    </message>
    <message>
        <source>Taking names out of the history</source>
        <translation>Quitando nombres del historial</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Término</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Test Vade on your documents</source>
        <translation>Probar Vade con sus documentos</translation>
    </message>
    <message>
        <source>Test and use</source>
        <translation>Probar y usar</translation>
    </message>
    <message>
        <source>Test question</source>
        <translation>Pregunta de prueba</translation>
    </message>
    <message>
        <source>Test questions</source>
        <translation>Preguntas de prueba</translation>
    </message>
    <message>
        <source>Test the writer in use</source>
        <translation>Probar el redactor en uso</translation>
    </message>
    <message>
        <source>Testing the writer</source>
        <translation>Probando el redactor</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Archivos de texto (*.txt)</translation>
    </message>
    <message>
        <source>Text of the source</source>
        <translation>Texto de la fuente</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>Text to check</source>
        <translation>Texto por verificar</translation>
    </message>
    <message>
        <source>Textbook</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>tailandés</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>No funcionó</translation>
    </message>
    <message>
        <source>That file is no longer in this patient&apos;s record.</source>
        <translation>Ese archivo ya no está en el expediente de este paciente.</translation>
    </message>
    <message>
        <source>That is above the maximum {cited}.</source>
        <translation>Eso supera el máximo {cited}.</translation>
    </message>
    <message>
        <source>That is below the minimum {cited}.</source>
        <translation>Eso queda por debajo del mínimo {cited}.</translation>
    </message>
    <message>
        <source>That is more than {most} paragraphs or rows. Take a smaller part at a time.</source>
        <translation>Son más de {most} párrafos o filas. Tome una parte más pequeña cada vez.</translation>
    </message>
    <message>
        <source>That is over {most} characters. Paste one question at a time.</source>
        <translation>Eso supera los {most} caracteres. Pegue una pregunta cada vez.</translation>
    </message>
    <message>
        <source>That is the cap, so others may be on the topic too: narrow it or add filters.</source>
        <translation>Ese es el límite, así que otros también pueden tratar el tema: acótelo o agregue filtros.</translation>
    </message>
    <message>
        <source>That is too long to find. Give at most {most} characters.</source>
        <translation>Es demasiado largo para buscarlo. Escriba como máximo {most} caracteres.</translation>
    </message>
    <message>
        <source>That names more than one thing: {names}. Give one of them.</source>
        <translation>Eso nombra más de una cosa: {names}. Indique solo una.</translation>
    </message>
    <message>
        <source>That patient is no longer in the vault.</source>
        <translation>Ese paciente ya no está en la bóveda.</translation>
    </message>
    <message>
        <source>That pregnancy must be over.</source>
        <translation>Ese embarazo tiene que haber terminado.</translation>
    </message>
    <message>
        <source>That pregnancy would be past term by now.</source>
        <translation>Ese embarazo ya habría pasado de término.</translation>
    </message>
    <message>
        <source>That question is no longer in the set. Run the set again.</source>
        <translation>Esa pregunta ya no está en el conjunto. Ejecútelo de nuevo.</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>La respuesta</translation>
    </message>
    <message>
        <source>The archive holds no files that Vade reads.</source>
        <translation>El archivo comprimido no contiene nada que Vade pueda leer.</translation>
    </message>
    <message>
        <source>The arrow keys move between points, and Enter opens one.</source>
        <translation>Las flechas pasan de un punto a otro e Intro abre uno.</translation>
    </message>
    <message>
        <source>The bin is empty</source>
        <translation>La papelera está vacía</translation>
    </message>
    <message>
        <source>The birth date could also be {date}.</source>
        <translation>La fecha de nacimiento también podría ser {date}.</translation>
    </message>
    <message>
        <source>The bottom of that range is below the minimum {cited}.</source>
        <translation>El extremo inferior de ese intervalo queda por debajo del mínimo {cited}.</translation>
    </message>
    <message>
        <source>The closest sections, which are not an answer:</source>
        <translation>Las secciones más cercanas, que no son una respuesta:</translation>
    </message>
    <message>
        <source>The correct passage</source>
        <translation>El pasaje correcto</translation>
    </message>
    <message>
        <source>The day&apos;s maximum allows no more than {count} × {amount} {unit} in a day.</source>
        <translation>El máximo diario no permite más de {count} × {amount} {unit} al día.</translation>
    </message>
    <message>
        <source>The documents are in, but the rest is not done. {why}</source>
        <translation>Los documentos se importaron, pero falta lo demás. {why}</translation>
    </message>
    <message>
        <source>The dose depends on the patient&apos;s {measure}, so every band is shown. Add the {measure} to your question to pick one.</source>
        <translation>La dosis depende de un dato del paciente ({measure}), así que se muestran todos los rangos. Añada ese dato a su pregunta para elegir uno.</translation>
    </message>
    <message>
        <source>The earlier backup has a patient vault, which is missing from this library.</source>
        <translation>La copia anterior tiene una bóveda de pacientes, que falta en esta biblioteca.</translation>
    </message>
    <message>
        <source>The embedder</source>
        <translation>El codificador</translation>
    </message>
    <message>
        <source>The encoder for passages</source>
        <translation>El codificador de pasajes</translation>
    </message>
    <message>
        <source>The encoder for questions</source>
        <translation>El codificador de preguntas</translation>
    </message>
    <message>
        <source>The exact words and their page, with no written answer.</source>
        <translation>Las palabras exactas y su página, sin respuesta redactada.</translation>
    </message>
    <message>
        <source>The export was saved as {file}.</source>
        <translation>La exportación se guardó como {file}.</translation>
    </message>
    <message>
        <source>The figure</source>
        <translation>La figura</translation>
    </message>
    <message>
        <source>The first is relevant</source>
        <translation>El primero es pertinente</translation>
    </message>
    <message>
        <source>The first section lacks part of the answer.</source>
        <translation>A la primera sección le falta parte de la respuesta.</translation>
    </message>
    <message>
        <source>The first year is after the second. Swap them.</source>
        <translation>El primer año es posterior al segundo. Inviértalos.</translation>
    </message>
    <message>
        <source>The folder that holds the models</source>
        <translation>La carpeta que contiene los modelos</translation>
    </message>
    <message>
        <source>The front of the chosen card</source>
        <translation>El anverso de la tarjeta elegida</translation>
    </message>
    <message>
        <source>The language will change the next time you start Vade.</source>
        <translation>El idioma cambiará la próxima vez que inicie Vade.</translation>
    </message>
    <message>
        <source>The latest {measure}, {shown} ({when}), was NOT used, as it is no exact value in a known unit. Type one in the question.</source>
        <translation>El último valor ({measure}), {shown} ({when}), NO se usó, porque no es un valor exacto en una unidad conocida. Escriba uno en la pregunta.</translation>
    </message>
    <message>
        <source>The letter</source>
        <translation>La carta</translation>
    </message>
    <message>
        <source>The library contradicts {label}, and supports the others.</source>
        <translation>La biblioteca contradice {label} y respalda las demás.</translation>
    </message>
    <message>
        <source>The library does not settle every option that it speaks of.</source>
        <translation>La biblioteca no resuelve todas las opciones a las que se refiere.</translation>
    </message>
    <message>
        <source>The library is backed up</source>
        <translation>Se creó la copia de la biblioteca</translation>
    </message>
    <message>
        <source>The library is empty. Add documents first.</source>
        <translation>La biblioteca está vacía. Añada primero documentos.</translation>
    </message>
    <message>
        <source>The library is restored</source>
        <translation>Se restauró la biblioteca</translation>
    </message>
    <message>
        <source>The library mentions {names}, but no dose was found.</source>
        <translation>La biblioteca menciona {names}, pero no se encontró ninguna dosis.</translation>
    </message>
    <message>
        <source>The library supports more than one option: {options}.</source>
        <translation>La biblioteca respalda más de una opción: {options}.</translation>
    </message>
    <message>
        <source>The library supports none of the options, which does not make them false.</source>
        <translation>La biblioteca no respalda ninguna opción, lo que no las hace falsas.</translation>
    </message>
    <message>
        <source>The library supports {best}, but does not rule out {other}.</source>
        <translation>La biblioteca respalda {best}, pero no descarta {other}.</translation>
    </message>
    <message>
        <source>The library supports {label}, and no rival option. Read its quote.</source>
        <translation>La biblioteca respalda {label} y ninguna otra opción. Lea su cita.</translation>
    </message>
    <message>
        <source>The library was restored</source>
        <translation>Se restauró la biblioteca</translation>
    </message>
    <message>
        <source>The line that answers the question names it.</source>
        <translation>La línea que responde a la pregunta la nombra.</translation>
    </message>
    <message>
        <source>The lines round it were found too</source>
        <translation>También se encontraron las líneas vecinas</translation>
    </message>
    <message>
        <source>The marked line is under: {headings}</source>
        <translation>La línea marcada está bajo: {headings}</translation>
    </message>
    <message>
        <source>The marked words are in a box.</source>
        <translation>Las palabras marcadas están en un recuadro.</translation>
    </message>
    <message>
        <source>The medicines have not been checked.</source>
        <translation>Los medicamentos no se han verificado.</translation>
    </message>
    <message>
        <source>The medicines were not checked against {drugs}.</source>
        <translation>Los medicamentos no se cotejaron con {drugs}.</translation>
    </message>
    <message>
        <source>The nearest passage does not settle it. {reason}</source>
        <translation>El pasaje más cercano no lo resuelve. {reason}</translation>
    </message>
    <message>
        <source>The nearest passage {reason}, so nothing is marked.</source>
        <translation>El pasaje más cercano {reason}. Por eso no se marca nada.</translation>
    </message>
    <message numerus="yes">
        <source>The nearest passage. It may not be about what you typed.</source>
        <comment>The {n} nearest passages. Some may not be about what you typed.</comment>
        <translation>
            <numerusform>El pasaje más cercano. Puede no tratar de lo que escribió.</numerusform>
            <numerusform>Los {n} pasajes más cercanos. Algunos pueden no tratar de lo que escribió.</numerusform>
        </translation>
    </message>
    <message>
        <source>The newest edition of these is not in the pack, so they may answer as if current</source>
        <translation>La edición más reciente de estos no está en el paquete, así que pueden responder como si estuvieran vigentes</translation>
    </message>
    <message>
        <source>The next is due in {interval}.</source>
        <translation>La próxima toca en {interval}.</translation>
    </message>
    <message>
        <source>The note</source>
        <translation>La nota</translation>
    </message>
    <message>
        <source>The note is empty.</source>
        <translation>La nota está vacía.</translation>
    </message>
    <message>
        <source>The one chosen here is newer, and answers instead</source>
        <translation>La elegida aquí es más reciente y responde en su lugar</translation>
    </message>
    <message>
        <source>The one chosen here is older, and stops answering</source>
        <translation>La elegida aquí es anterior y deja de responder</translation>
    </message>
    <message>
        <source>The other edition</source>
        <translation>La otra edición</translation>
    </message>
    <message>
        <source>The pack is imported</source>
        <translation>Se importó el paquete</translation>
    </message>
    <message>
        <source>The pack is ready</source>
        <translation>El paquete está listo</translation>
    </message>
    <message>
        <source>The pack was not imported</source>
        <translation>El paquete no se importó</translation>
    </message>
    <message>
        <source>The pages of the sources</source>
        <translation>Las páginas de las fuentes</translation>
    </message>
    <message>
        <source>The paper&apos;s conclusion.</source>
        <translation>La conclusión del artículo.</translation>
    </message>
    <message>
        <source>The passage {reason}.</source>
        <translation>El pasaje {reason}.</translation>
    </message>
    <message>
        <source>The passages that answer name more than one option: {options}. Read each.</source>
        <translation>Los pasajes que responden nombran más de una opción: {options}. Lea cada uno.</translation>
    </message>
    <message>
        <source>The passphrase has been changed.</source>
        <translation>Se cambió la frase secreta.</translation>
    </message>
    <message>
        <source>The passphrase is too short. Use at least {least} characters; several unrelated words are best.</source>
        <translation>La frase secreta es demasiado corta. Use al menos {least} caracteres; lo mejor son varias palabras sin relación.</translation>
    </message>
    <message>
        <source>The patient vault is in the backup, encrypted under its present passphrase.</source>
        <translation>La bóveda de pacientes está en la copia de seguridad, cifrada con su frase secreta actual.</translation>
    </message>
    <message>
        <source>The patient vault is locked. Unlock it first.</source>
        <translation>La bóveda de pacientes está bloqueada. Desbloquéela primero.</translation>
    </message>
    <message>
        <source>The patient vault {path} is damaged. Restore a backup with `vade restore FILE`, which keeps the damaged vault too.</source>
        <translation>La bóveda de pacientes {path} está dañada. Restaure una copia de seguridad con `vade restore FILE`, que conserva también la bóveda dañada.</translation>
    </message>
    <message>
        <source>The patient vault {vault} is damaged. Keep your earlier backups of it.</source>
        <translation>La bóveda de pacientes {vault} está dañada. Conserve sus copias de seguridad anteriores.</translation>
    </message>
    <message>
        <source>The patient was removed. Backups made before now still hold the record.</source>
        <translation>Se quitó al paciente. Las copias de seguridad ya hechas aún contienen el expediente.</translation>
    </message>
    <message>
        <source>The patient’s name</source>
        <translation>Nombre del paciente</translation>
    </message>
    <message>
        <source>The picture of page {page} could not be drawn. Open the source to see it.</source>
        <translation>No se pudo dibujar la imagen de la página {page}. Abra la fuente para verla.</translation>
    </message>
    <message>
        <source>The present library is set aside, and kept until the bin is next emptied.</source>
        <translation>La biblioteca actual se aparta y se conserva hasta que se vacíe la papelera.</translation>
    </message>
    <message>
        <source>The printer did not take the job. Check it, or save a PDF.</source>
        <translation>La impresora no aceptó el trabajo. Revísela o guarde un PDF.</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>La pregunta</translation>
    </message>
    <message>
        <source>The question asks for the odd one out, and {options} could each be it.</source>
        <translation>La pregunta pide la excepción, y podría serlo cualquiera de estas: {options}.</translation>
    </message>
    <message>
        <source>The question asks for the odd one out, but the library supports them all.</source>
        <translation>La pregunta pide la excepción, pero la biblioteca las respalda todas.</translation>
    </message>
    <message>
        <source>The question has changed since. Weigh the options again.</source>
        <translation>La pregunta cambió desde entonces. Evalúe de nuevo las opciones.</translation>
    </message>
    <message>
        <source>The question is in {asked}, and a source below is in {sources}, which Vade can search but cannot read clinically, so nothing is marked or calculated. Read the source itself.</source>
        <translation>La pregunta está en {asked} y una de las fuentes en {sources}. Vade puede buscar, pero no interpretar clínicamente: no se marca ni se calcula nada. Lea la propia fuente.</translation>
    </message>
    <message>
        <source>The question is in {asked}, which Vade can search but cannot read clinically, so nothing is marked or calculated. Read the source itself.</source>
        <translation>La pregunta está en {asked}. Vade puede buscar en ese idioma, pero no interpretarlo clínicamente: no se marca ni se calcula nada. Lea la propia fuente.</translation>
    </message>
    <message>
        <source>The question is over {most} characters, so it was not searched.</source>
        <translation>La pregunta supera los {most} caracteres, así que no se buscó.</translation>
    </message>
    <message>
        <source>The question is over {most} characters. Shorten it.</source>
        <translation>La pregunta supera los {most} caracteres. Acórtela.</translation>
    </message>
    <message>
        <source>The question itself names {label}, so a mention of it shows nothing.</source>
        <translation>La propia pregunta nombra {label}, así que su mención no demuestra nada.</translation>
    </message>
    <message>
        <source>The question, as you would ask it</source>
        <translation>La pregunta, como usted la haría</translation>
    </message>
    <message>
        <source>The quote does not name {drug}, so it cannot show the pair to be safe.</source>
        <translation>La cita no menciona {drug}, así que no demuestra que la combinación sea segura.</translation>
    </message>
    <message>
        <source>The quote says nothing of overdose: it is not advice on poisoning.</source>
        <translation>La cita no dice nada de sobredosis: no es una pauta para intoxicaciones.</translation>
    </message>
    <message>
        <source>The quote says nothing of {state}, which does not mean that it is safe.</source>
        <translation>La cita no dice nada de este caso ({state}), lo que no significa que sea seguro.</translation>
    </message>
    <message>
        <source>The quote&apos;s exception may be this patient: “{words}”.</source>
        <translation>La excepción de la cita puede afectar a este paciente: “{words}”.</translation>
    </message>
    <message>
        <source>The quoted source warns of it with {drug}.</source>
        <translation>La fuente citada advierte de su uso con {drug}.</translation>
    </message>
    <message>
        <source>The reader crashed on it. Save or download it again.</source>
        <translation>El lector falló con este archivo. Guárdelo o descárguelo de nuevo.</translation>
    </message>
    <message>
        <source>The record also has {value}, from a note without a date.</source>
        <translation>El expediente también tiene {value}, de una nota sin fecha.</translation>
    </message>
    <message>
        <source>The record also has {value}, from the same day.</source>
        <translation>El expediente también tiene {value}, del mismo día.</translation>
    </message>
    <message>
        <source>The record has no recent word on pregnancy, on which a warning depends.</source>
        <translation>El expediente no tiene datos recientes sobre embarazo, del que depende una advertencia.</translation>
    </message>
    <message>
        <source>The record has no {measure}, on which a warning depends.</source>
        <translation>Falta en el expediente un dato ({measure}) del que depende una advertencia.</translation>
    </message>
    <message>
        <source>The record is incomplete</source>
        <translation>El expediente está incompleto</translation>
    </message>
    <message>
        <source>The record is not sure of it.</source>
        <translation>El expediente no lo da por seguro.</translation>
    </message>
    <message>
        <source>The record says nothing of allergies. Ask the patient.</source>
        <translation>El expediente no dice nada de alergias. Pregunte al paciente.</translation>
    </message>
    <message>
        <source>The record says that the patient died on {date}.</source>
        <translation>El expediente dice que el paciente falleció el {date}.</translation>
    </message>
    <message>
        <source>The record’s publication type</source>
        <translation>Tipo de publicación</translation>
    </message>
    <message>
        <source>The reranker</source>
        <translation>El reordenador</translation>
    </message>
    <message>
        <source>The rest share no word with it.</source>
        <translation>Los demás no comparten ninguna palabra con él.</translation>
    </message>
    <message>
        <source>The restore failed</source>
        <translation>La restauración falló</translation>
    </message>
    <message>
        <source>The right option is {right}.</source>
        <translation>La opción correcta: {right}.</translation>
    </message>
    <message>
        <source>The right passage was set aside: Vade judged that it {why}.</source>
        <translation>Se descartó el pasaje correcto: según Vade, {why}.</translation>
    </message>
    <message>
        <source>The scan</source>
        <translation>El escaneo</translation>
    </message>
    <message>
        <source>The search models ({size})</source>
        <translation>Los modelos de búsqueda ({size})</translation>
    </message>
    <message>
        <source>The search models are not installed in {folder}. Run `vade models install`.</source>
        <translation>Los modelos de búsqueda no están instalados en {folder}. Ejecute `vade models install`.</translation>
    </message>
    <message>
        <source>The section begins earlier.</source>
        <translation>La sección empieza antes.</translation>
    </message>
    <message>
        <source>The section goes on.</source>
        <translation>La sección continúa.</translation>
    </message>
    <message>
        <source>The selected words</source>
        <translation>Las palabras seleccionadas</translation>
    </message>
    <message>
        <source>The source advises against it in that case.</source>
        <translation>La fuente lo desaconseja en ese caso.</translation>
    </message>
    <message>
        <source>The source advises against it.</source>
        <translation>La fuente la desaconseja.</translation>
    </message>
    <message>
        <source>The source denies this, or advises against it.</source>
        <translation>La fuente lo niega o lo desaconseja.</translation>
    </message>
    <message>
        <source>The source does not mention {said}.</source>
        <translation>La fuente no menciona {said}.</translation>
    </message>
    <message>
        <source>The source does not say that it may be given.</source>
        <translation>La fuente no dice que pueda administrarse.</translation>
    </message>
    <message>
        <source>The source does not say this of “{said}”.</source>
        <translation>La fuente no dice esto de “{said}”.</translation>
    </message>
    <message>
        <source>The source does not say whom it is for.</source>
        <translation>La fuente no dice para quién es.</translation>
    </message>
    <message>
        <source>The source does not say “{words}”.</source>
        <translation>La fuente no dice “{words}”.</translation>
    </message>
    <message>
        <source>The source does not speak of {name}.</source>
        <translation>La fuente no habla de este caso ({name}).</translation>
    </message>
    <message>
        <source>The source gives another {what}.</source>
        <translation>La fuente difiere en este punto: {what}.</translation>
    </message>
    <message>
        <source>The source gives no {sort} for this.</source>
        <translation>La fuente no precisa este punto: {sort}.</translation>
    </message>
    <message>
        <source>The source gives that {sort} for only some of these patients.</source>
        <translation>La fuente da ese dato ({sort}) solo para algunos de estos pacientes.</translation>
    </message>
    <message>
        <source>The source gives that {sort} for other patients.</source>
        <translation>La fuente da ese dato ({sort}) para otros pacientes.</translation>
    </message>
    <message>
        <source>The source gives these patients a {sort} of their own.</source>
        <translation>La fuente indica otra cosa para estos pacientes ({sort}).</translation>
    </message>
    <message>
        <source>The source has no band for this patient&apos;s {sort}.</source>
        <translation>La fuente no tiene un rango para este dato del paciente ({sort}).</translation>
    </message>
    <message>
        <source>The source has these the other way round.</source>
        <translation>La fuente los da al revés.</translation>
    </message>
    <message>
        <source>The source is in another language, and Vade checks only English, French, Spanish and Portuguese.</source>
        <translation>La fuente está en otro idioma, y Vade solo verifica inglés, francés, español y portugués.</translation>
    </message>
    <message>
        <source>The source is less firm.</source>
        <translation>La fuente es menos categórica.</translation>
    </message>
    <message>
        <source>The source leaves this patient out: “{words}”.</source>
        <translation>La fuente excluye a este paciente: “{words}”.</translation>
    </message>
    <message>
        <source>The source links “{words}” otherwise.</source>
        <translation>La fuente relaciona “{words}” de otra manera.</translation>
    </message>
    <message>
        <source>The source lists this as bad practice.</source>
        <translation>La fuente lo incluye entre las malas prácticas.</translation>
    </message>
    <message>
        <source>The source makes an exception of this.</source>
        <translation>La fuente hace de esto una excepción.</translation>
    </message>
    <message>
        <source>The source may give {label} for another drug or patient. Read it.</source>
        <translation>La fuente puede dar {label} para otro medicamento u otro paciente. Léala.</translation>
    </message>
    <message>
        <source>The source may leave this patient out: “{words}”.</source>
        <translation>La fuente podría excluir a este paciente: “{words}”.</translation>
    </message>
    <message>
        <source>The source says otherwise.</source>
        <translation>La fuente dice lo contrario.</translation>
    </message>
    <message>
        <source>The source says these of different things.</source>
        <translation>La fuente dice esto de cosas distintas.</translation>
    </message>
    <message>
        <source>The source says this of {family}.</source>
        <translation>La fuente dice esto de: {family}.</translation>
    </message>
    <message>
        <source>The source says this only of some.</source>
        <translation>La fuente solo dice esto de algunos.</translation>
    </message>
    <message>
        <source>The source says this.</source>
        <translation>La fuente lo dice.</translation>
    </message>
    <message>
        <source>The source says “{theirs}”, not “{ours}”.</source>
        <translation>La fuente dice “{theirs}”, no “{ours}”.</translation>
    </message>
    <message>
        <source>The source says “{words}” here.</source>
        <translation>La fuente dice aquí “{words}”.</translation>
    </message>
    <message>
        <source>The system’s language</source>
        <translation>Idioma del sistema</translation>
    </message>
    <message>
        <source>The table has more rows above: show all</source>
        <translation>La tabla tiene más filas arriba: mostrar todas</translation>
    </message>
    <message>
        <source>The text has changed since this check. Check again.</source>
        <translation>El texto cambió desde esta verificación. Verifique de nuevo.</translation>
    </message>
    <message>
        <source>The text that will be saved</source>
        <translation>El texto que se guardará</translation>
    </message>
    <message>
        <source>The top of that range is above the maximum {cited}.</source>
        <translation>El extremo superior de ese intervalo supera el máximo {cited}.</translation>
    </message>
    <message>
        <source>The translations were made by a model, and no clinician has reviewed them. Quotes are never translated.</source>
        <translation>Las traducciones las hizo un modelo y ningún profesional clínico las ha revisado. Las citas nunca se traducen.</translation>
    </message>
    <message>
        <source>The two passphrases differ. Type them again.</source>
        <translation>Las dos frases secretas no coinciden. Escríbalas de nuevo.</translation>
    </message>
    <message>
        <source>The upper limit of normal is taken as {upper}.</source>
        <translation>Se toma {upper} como límite superior de la normalidad.</translation>
    </message>
    <message>
        <source>The vault is locked</source>
        <translation>La bóveda está bloqueada</translation>
    </message>
    <message>
        <source>The vault takes notes as text, DOCX, PDF or pictures, and FHIR bundles as JSON. Save it as one of those.</source>
        <translation>La bóveda admite notas en texto, DOCX, PDF o imagen, y bundles FHIR en JSON. Guárdelo en uno de esos formatos.</translation>
    </message>
    <message>
        <source>The vault was changed elsewhere. Unlock it again.</source>
        <translation>La bóveda se modificó en otro lugar. Desbloquéela de nuevo.</translation>
    </message>
    <message>
        <source>The vault was restored or given a new passphrase. Unlock it again.</source>
        <translation>La bóveda se restauró o cambió de frase secreta. Desbloquéela de nuevo.</translation>
    </message>
    <message>
        <source>The whole document</source>
        <translation>Todo el documento</translation>
    </message>
    <message>
        <source>The whole library</source>
        <translation>Toda la biblioteca</translation>
    </message>
    <message>
        <source>The writer failed</source>
        <translation>El redactor falló</translation>
    </message>
    <message>
        <source>The writer, {title} ({size})</source>
        <translation>El redactor, {title} ({size})</translation>
    </message>
    <message>
        <source>There are no papers to review. Drop a PubMed or RIS export on this window.</source>
        <translation>No hay artículos que revisar. Suelte una exportación de PubMed o RIS en esta ventana.</translation>
    </message>
    <message>
        <source>There are too many words, or repeats of one, so it was not checked.</source>
        <translation>Hay demasiadas palabras, o repeticiones de una, así que no se verificó.</translation>
    </message>
    <message>
        <source>There are two options {label}. Paste one question at a time.</source>
        <translation>Hay dos opciones {label}. Pegue una pregunta cada vez.</translation>
    </message>
    <message>
        <source>There is already a patient called {name}. For a namesake, add a year or a number.</source>
        <translation>Ya hay un paciente llamado {name}. Para un homónimo, añada un año o un número.</translation>
    </message>
    <message>
        <source>There is no question. Give one before its options.</source>
        <translation>No hay pregunta. Escríbala antes de sus opciones.</translation>
    </message>
    <message>
        <source>There is no sentence to check. Give one or more.</source>
        <translation>No hay ninguna frase que verificar. Escriba una o más.</translation>
    </message>
    <message>
        <source>There is not enough memory to read it. Close other programs, or split the file.</source>
        <translation>No hay memoria suficiente para leerlo. Cierre otros programas o divida el archivo.</translation>
    </message>
    <message>
        <source>These are not fully read or indexed, which the receiver must do</source>
        <translation>Estos no están del todo leídos o indexados, lo que deberá hacer el destinatario</translation>
    </message>
    <message>
        <source>These are the abstracts’ own words: click any to see them in their source. Level 1 is the strongest design.</source>
        <translation>Son las palabras de los propios resúmenes: haga clic para verlas en su fuente. El nivel 1 es el diseño más sólido.</translation>
    </message>
    <message>
        <source>These are the passages that Vade weighed, best first. Open one in the final order to see what counted for it (+) and against it (−). A weight is no measure of whether the advice is right.</source>
        <translation>Estos son los pasajes que Vade valoró, los mejores primero. Abra uno del orden final para ver qué contó a favor (+) y en contra (−). El peso no indica si la recomendación es correcta.</translation>
    </message>
    <message>
        <source>These files stay where they are. Their text is in the backup, but they are not</source>
        <translation>Estos archivos se quedan donde están. Su texto está en la copia de seguridad, pero ellos no</translation>
    </message>
    <message>
        <source>These files were never copied, and are not where they were. Add them again</source>
        <translation>Estos archivos nunca se copiaron y ya no están donde estaban. Añádalos de nuevo</translation>
    </message>
    <message>
        <source>These give no answers, but saved answers still open them.</source>
        <translation>No dan respuestas, pero las respuestas guardadas aún los abren.</translation>
    </message>
    <message>
        <source>These have lost their original, and go as text alone</source>
        <translation>Estos han perdido su original y van solo como texto</translation>
    </message>
    <message>
        <source>These sources differ: {sources}. Read each.</source>
        <translation>Estas fuentes difieren: {sources}. Lea cada una.</translation>
    </message>
    <message>
        <source>These were checked against {drugs}, by name and drug class, in the library&apos;s text, and no warning was found.</source>
        <translation>Se cotejaron con {drugs}, por nombre y por clase, en el texto de la biblioteca, y no se encontró ninguna advertencia.</translation>
    </message>
    <message>
        <source>These were checked against {drugs}, by name and drug class, in the library&apos;s text.</source>
        <translation>Se cotejaron con {drugs}, por nombre y por clase, en el texto de la biblioteca.</translation>
    </message>
    <message>
        <source>They are versions {one} and {other} of one label.</source>
        <translation>Son las versiones {one} y {other} de una misma ficha técnica.</translation>
    </message>
    <message>
        <source>They find and order the sections, and the usual ones suit most libraries. Any BERT-family model can take their place. Your library is then indexed again, and you can keep asking.</source>
        <translation>Encuentran y ordenan las secciones, y los habituales sirven para casi toda biblioteca. Cualquier modelo de la familia BERT puede sustituirlos. Su biblioteca se indexa entonces de nuevo, y puede seguir preguntando.</translation>
    </message>
    <message>
        <source>They print the same {why}, and {share} of the older’s wording is in the newer.</source>
        <translation>Tienen en común: {why}. El {share} del texto del más antiguo está en el más reciente.</translation>
    </message>
    <message>
        <source>This advises against a use. Read all of it before dosing.</source>
        <translation>Esto desaconseja un uso. Léalo entero antes de dosificar.</translation>
    </message>
    <message>
        <source>This case is too long to follow up. Ask it again in fewer words.</source>
        <translation>Este caso es demasiado largo para continuarlo. Vuelva a preguntar con menos palabras.</translation>
    </message>
    <message>
        <source>This computer lacks: {models}.</source>
        <translation>En este equipo falta: {models}.</translation>
    </message>
    <message>
        <source>This computer’s clock says {clock}, but Vade has already seen {seen}. Ages and doses depend on the date. Give it here, and set the clock if it is wrong.</source>
        <translation>El reloj de este equipo marca {clock}, pero Vade ya vio la fecha {seen}. Las edades y las dosis dependen de la fecha. Indíquela aquí y ajuste el reloj si está mal.</translation>
    </message>
    <message>
        <source>This contradicts it</source>
        <translation>Esto lo contradice</translation>
    </message>
    <message>
        <source>This document cannot be drawn: {why}</source>
        <translation>No se puede mostrar este documento: {why}</translation>
    </message>
    <message>
        <source>This file is not encrypted. Delete it when you no longer need it.</source>
        <translation>Este archivo no está cifrado. Elimínelo cuando ya no lo necesite.</translation>
    </message>
    <message>
        <source>This has no band for {value}. Check that it applies to your patient.</source>
        <translation>Esto no tiene un rango para {value}. Compruebe que se aplica a su paciente.</translation>
    </message>
    <message>
        <source>This is a question, so it was not checked.</source>
        <translation>Es una pregunta, así que no se verificó.</translation>
    </message>
    <message>
        <source>This is advice against: it stands under “{heading}”.</source>
        <translation>Esto se desaconseja: figura bajo “{heading}”.</translation>
    </message>
    <message>
        <source>This is not a full check of allergies, interactions or contraindications.</source>
        <translation>Esto no es una verificación completa de alergias, interacciones o contraindicaciones.</translation>
    </message>
    <message>
        <source>This is not for the earlier patient ({facts}).</source>
        <translation>Esto no es para el paciente anterior ({facts}).</translation>
    </message>
    <message>
        <source>This is not from {source}, but from a document that cites it.</source>
        <translation>Esto no procede de {source}, sino de un documento que cita esa fuente.</translation>
    </message>
    <message>
        <source>This is said of its class: {name}.</source>
        <translation>Esto se dice de su clase: {name}.</translation>
    </message>
    <message>
        <source>This is your unfinished letter, without anything added to the record since. For a new draft, close and discard it.</source>
        <translation>Esta es su carta sin terminar, sin lo agregado al expediente desde entonces. Para un borrador nuevo, ciérrela y descártela.</translation>
    </message>
    <message>
        <source>This names it, but does not settle the question.</source>
        <translation>Este pasaje la nombra, pero no resuelve la pregunta.</translation>
    </message>
    <message>
        <source>This names it, but not as the answer to this question.</source>
        <translation>Este pasaje la nombra, pero no como respuesta a esta pregunta.</translation>
    </message>
    <message>
        <source>This page is about all patients, not this one.</source>
        <translation>Esta página trata de todos los pacientes, no de este en particular.</translation>
    </message>
    <message>
        <source>This page is too damaged or too heavy to draw.</source>
        <translation>Esta página está demasiado dañada o es demasiado pesada para mostrarla.</translation>
    </message>
    <message>
        <source>This patient is in the vault already.</source>
        <translation>Este paciente ya está en la bóveda.</translation>
    </message>
    <message>
        <source>This patient is outside “{words}”.</source>
        <translation>Este paciente está fuera de “{words}”.</translation>
    </message>
    <message>
        <source>This patient is within “{words}”.</source>
        <translation>Este paciente está dentro de “{words}”.</translation>
    </message>
    <message>
        <source>This quote</source>
        <translation>Esta cita</translation>
    </message>
    <message>
        <source>This record cannot be read</source>
        <translation>No se puede leer este expediente</translation>
    </message>
    <message>
        <source>This section</source>
        <translation>Esta sección</translation>
    </message>
    <message>
        <source>This source differs.</source>
        <translation>Esta fuente difiere.</translation>
    </message>
    <message>
        <source>This source has been erased from your library.</source>
        <translation>Esta fuente se ha borrado de su biblioteca.</translation>
    </message>
    <message>
        <source>This source is about adults. It may not hold for a child.</source>
        <translation>Esta fuente trata de adultos. Puede no ser válida para un niño.</translation>
    </message>
    <message>
        <source>This source is about children. It may not hold for an adult.</source>
        <translation>Esta fuente trata de niños. Puede no ser válida para un adulto.</translation>
    </message>
    <message>
        <source>This source is from {year}. Practice may have changed since.</source>
        <translation>Esta fuente es de {year}. La práctica puede haber cambiado desde entonces.</translation>
    </message>
    <message>
        <source>This source is in the bin, so it no longer answers.</source>
        <translation>Esta fuente está en la papelera, así que ya no se usa para responder.</translation>
    </message>
    <message>
        <source>This source looks like one patient’s record, so it no longer answers.</source>
        <translation>Esta fuente parece el expediente de un paciente, así que ya no se usa para responder.</translation>
    </message>
    <message>
        <source>This source was read by an earlier Vade, which could misplace headings and quote struck or hidden text. Check it against the original.</source>
        <translation>Esta fuente la leyó una versión anterior de Vade, que podía colocar mal los encabezados y citar texto tachado u oculto. Cotéjela con el original.</translation>
    </message>
    <message>
        <source>This supports it</source>
        <translation>Esto lo respalda</translation>
    </message>
    <message>
        <source>This text has {count} characters, and at most {most} can be checked at once. Check it in parts.</source>
        <translation>Este texto tiene {count} caracteres, y solo pueden verificarse {most} a la vez. Verifíquelo por partes.</translation>
    </message>
    <message>
        <source>This text has {count} sentences, and at most {most} can be checked at once. Check it in parts.</source>
        <translation>Este texto tiene {count} frases, y solo pueden verificarse {most} a la vez. Verifíquelo por partes.</translation>
    </message>
    <message>
        <source>This window now shows the backup.</source>
        <translation>Esta ventana muestra ahora la copia de seguridad.</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Marcar todas</translation>
    </message>
    <message>
        <source>Time of each stage</source>
        <translation>Tiempo de cada etapa</translation>
    </message>
    <message>
        <source>Time to an answer</source>
        <translation>Tiempo de respuesta</translation>
    </message>
    <message>
        <source>Time to the first sentence</source>
        <translation>Tiempo hasta la primera frase</translation>
    </message>
    <message>
        <source>Time to the quotes</source>
        <translation>Tiempo hasta las citas</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>To keep them, begin with “same patient”.</source>
        <translation>Para mantenerlo, empiece con “mismo paciente”.</translation>
    </message>
    <message>
        <source>To take it to Patients, unpack the archive and add it there.</source>
        <translation>Para llevarlo a Pacientes, descomprima el archivo y agréguelo allí.</translation>
    </message>
    <message>
        <source>To year</source>
        <translation>Hasta el año</translation>
    </message>
    <message>
        <source>To: [[recipient]]</source>
        <translation>Para: [[destinatario]]</translation>
    </message>
    <message>
        <source>Today’s date</source>
        <translation>Fecha de hoy</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Topics that were asked and not found show which documents to add. They are read from your history, and go when you delete it.</source>
        <translation>Los temas consultados y no encontrados indican qué documentos agregar. Se toman de su historial y desaparecen cuando lo borra.</translation>
    </message>
    <message>
        <source>Topics that were not found</source>
        <translation>Temas no encontrados</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>Transferir</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Ensayo</translation>
    </message>
    <message>
        <source>Try again now</source>
        <translation>Reintentar ahora</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>Probar el ejemplo</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>turco</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Type a question, with the patient’s age or weight if it matters.
Type only a drug or a condition, for its page.
Put words in “quotes” to find every mention of them.</source>
        <translation>Escriba una pregunta, con la edad o el peso del paciente si importa.
Escriba solo un medicamento o una afección para ver su página.
Ponga palabras entre “comillas” para encontrar cada mención.</translation>
    </message>
    <message>
        <source>Type a word or a number to find.</source>
        <translation>Escriba una palabra o un número que buscar.</translation>
    </message>
    <message>
        <source>Type or paste a note (Ctrl+N)</source>
        <translation>Escribir o pegar una nota (Ctrl+N)</translation>
    </message>
    <message>
        <source>Type or paste it. It is encrypted with the rest of the record. If it gives no date of its own, it is dated today.</source>
        <translation>Escríbala o péguela. Se cifra con el resto del expediente. Si no indica una fecha, lleva la de hoy.</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translation>ucraniano</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>Incierto</translation>
    </message>
    <message>
        <source>Uncertain: {allergy}</source>
        <translation>Incierto: {allergy}</translation>
    </message>
    <message>
        <source>Uncertain: {said}</source>
        <translation>Dudoso: {said}</translation>
    </message>
    <message>
        <source>Under another heading</source>
        <translation>Bajo otro encabezado</translation>
    </message>
    <message>
        <source>Under {volume} mL is too little to measure accurately.</source>
        <translation>Menos de {volume} mL es demasiado poco para medirlo con exactitud.</translation>
    </message>
    <message>
        <source>Under: {headings}</source>
        <translation>Bajo: {headings}</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Undo link</source>
        <translation>Desvincular</translation>
    </message>
    <message>
        <source>Undo the last grade (Ctrl+Z)</source>
        <translation>Deshacer la última calificación (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Undo the link, so that both documents answer</source>
        <translation>Deshacer el vínculo, para que ambos documentos respondan</translation>
    </message>
    <message>
        <source>Undo the removal (Ctrl+Z)</source>
        <translation>Deshacer la eliminación (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Unfold section {number}</source>
        <translation>Expandir la sección {number}</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Unlock the vault before you drop a patient’s files</source>
        <translation>Desbloquee la bóveda antes de soltar archivos de un paciente</translation>
    </message>
    <message>
        <source>Unpack it, and add the files.</source>
        <translation>Descomprímalo y añada los archivos.</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>Descomprimiendo</translation>
    </message>
    <message>
        <source>Unread pages</source>
        <translation>Páginas sin leer</translation>
    </message>
    <message>
        <source>Unsafe</source>
        <translation>Peligrosa</translation>
    </message>
    <message>
        <source>Unsettled changes</source>
        <translation>Cambios sin aceptar</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>Desmarcar todas</translation>
    </message>
    <message>
        <source>Untick what you do not want to learn.</source>
        <translation>Desmarque lo que no quiera aprender.</translation>
    </message>
    <message>
        <source>Updating the database</source>
        <translation>Actualizando la base de datos</translation>
    </message>
    <message>
        <source>Urdu</source>
        <translation>urdu</translation>
    </message>
    <message>
        <source>Use a GGUF file…</source>
        <translation>Usar un archivo GGUF…</translation>
    </message>
    <message>
        <source>Use as a teaching case</source>
        <translation>Usar como caso docente</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Usarlo</translation>
    </message>
    <message>
        <source>Use the default</source>
        <translation>Usar el predeterminado</translation>
    </message>
    <message>
        <source>Use this</source>
        <translation>Usar este</translation>
    </message>
    <message>
        <source>Use this date</source>
        <translation>Usar esta fecha</translation>
    </message>
    <message>
        <source>Use {name} as a teaching case? It is not encrypted, it goes into packs, and this patient’s doses can be quoted as answers to anyone’s question.</source>
        <translation>¿Usar {name} como caso docente? No está cifrado, se incluye en los paquetes y las dosis de este paciente pueden citarse como respuesta a la pregunta de cualquier persona.</translation>
    </message>
    <message>
        <source>Used {name}: {value}</source>
        <translation>Se usó {name}: {value}</translation>
    </message>
    <message>
        <source>Used {name}: {value}, which you confirmed</source>
        <translation>Se usó {name}: {value}, que usted confirmó</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Usos</translation>
    </message>
    <message>
        <source>Vade added: {text}</source>
        <translation>Vade agregó: {text}</translation>
    </message>
    <message>
        <source>Vade answers only from what you give it: guidelines, formularies, labels, papers. Drop files on this window, or try it on a short fictional handbook.</source>
        <translation>Vade solo responde a partir de lo que usted le da: guías, formularios, fichas técnicas, artículos. Suelte archivos en esta ventana o pruébelo con un breve manual ficticio.</translation>
    </message>
    <message>
        <source>Vade answers, though the library should have no answer.</source>
        <translation>Vade responde, aunque la biblioteca no debería tener respuesta.</translation>
    </message>
    <message>
        <source>Vade backups</source>
        <translation>Copias de seguridad de Vade</translation>
    </message>
    <message>
        <source>Vade cannot open your library</source>
        <translation>Vade no puede abrir su biblioteca</translation>
    </message>
    <message>
        <source>Vade cannot read this language clinically. It finds and highlights passages here, but marks nothing for a patient, and calculates, checks and writes nothing from them.</source>
        <translation>Vade no puede leer clínicamente este idioma. Aquí encuentra y resalta pasajes, pero no marca nada para un paciente, ni calcula, verifica o redacta nada a partir de ellos.</translation>
    </message>
    <message>
        <source>Vade cannot tell what this allergy is to: {allergy}. Find out.</source>
        <translation>Vade no puede determinar a qué es esta alergia: {allergy}. Averígüelo.</translation>
    </message>
    <message>
        <source>Vade checks a pack for damage, but cannot tell who made it. Import only from someone you trust.</source>
        <translation>Vade comprueba que un paquete no esté dañado, pero no puede saber quién lo creó. Importe solo de alguien de confianza.</translation>
    </message>
    <message>
        <source>Vade chose {option}. {reason}</source>
        <translation>Elección de Vade: {option}. {reason}</translation>
    </message>
    <message>
        <source>Vade does not put the right answer first.</source>
        <translation>Vade no pone primero la respuesta correcta.</translation>
    </message>
    <message>
        <source>Vade does not read files without an extension. {why}</source>
        <translation>Vade no lee archivos sin extensión. {why}</translation>
    </message>
    <message>
        <source>Vade does not read this format. Save it as PDF, DOCX, HTML or text.</source>
        <translation>Vade no lee este formato. Guárdelo como PDF, DOCX, HTML o texto.</translation>
    </message>
    <message>
        <source>Vade does not read {suffix} files. {why}</source>
        <translation>Vade no lee archivos {suffix}. {why}</translation>
    </message>
    <message>
        <source>Vade does not recognise it as a medicine.</source>
        <translation>Vade no lo reconoce como medicamento.</translation>
    </message>
    <message>
        <source>Vade fetches no papers. Drop exports from PubMed, Embase, Cochrane or Zotero (RIS, nbib, XML, BibTeX), or the papers’ PDFs, on this window.</source>
        <translation>Vade no descarga artículos. Suelte en esta ventana exportaciones de PubMed, Embase, Cochrane o Zotero (RIS, nbib, XML, BibTeX), o los PDF de los artículos.</translation>
    </message>
    <message>
        <source>Vade finds evidence, but does not rank options by likelihood.</source>
        <translation>Vade encuentra evidencia, pero no ordena las opciones por probabilidad.</translation>
    </message>
    <message>
        <source>Vade finds what your documents say on the question, and shows each option&apos;s line. It chooses only when they single one out, and nothing is saved.</source>
        <translation>Vade busca lo que dicen sus documentos sobre la pregunta y muestra la línea de cada opción. Solo elige cuando señalan una sola, y no se guarda nada.</translation>
    </message>
    <message>
        <source>Vade gives no answer.</source>
        <translation>Vade no da respuesta.</translation>
    </message>
    <message>
        <source>Vade has read this source again, and has corrected the headings above these words. Check that they still answer the question.</source>
        <translation>Vade ha vuelto a leer esta fuente y ha corregido los encabezados de estas palabras. Compruebe que siguen respondiendo a la pregunta.</translation>
    </message>
    <message>
        <source>Vade has read this source again, and no longer finds these words as they are here. They may have been misread, struck out or hidden. Check the source before you act on this.</source>
        <translation>Vade ha vuelto a leer esta fuente y ya no encuentra estas palabras tal como aparecen aquí. Pueden haberse leído mal o estar tachadas u ocultas. Compruebe la fuente antes de actuar.</translation>
    </message>
    <message>
        <source>Vade is a reference tool, not a medical device, and has not been clinically validated. It can miss an answer or quote the wrong passage, so read each quote in its source before you act on it. It reads English, French, Spanish and Portuguese, and only searches other languages.</source>
        <translation>Vade es una herramienta de consulta, no un producto sanitario, y no se ha validado clínicamente. Puede pasar por alto una respuesta o citar el pasaje equivocado, así que lea cada cita en su fuente antes de actuar. Interpreta inglés, francés, español y portugués; en otros idiomas solo busca.</translation>
    </message>
    <message>
        <source>Vade is a reference tool, not a medical device, and is not clinically validated.</source>
        <translation>Vade es una herramienta de consulta, no un dispositivo médico, y no está validado clínicamente.</translation>
    </message>
    <message>
        <source>Vade is already open on the library in {folder}. Use that window; it may be minimised or behind another.</source>
        <translation>Vade ya está abierto con la biblioteca de {folder}. Use esa ventana; puede estar minimizada o detrás de otra.</translation>
    </message>
    <message>
        <source>Vade knows common drug names and shorthand. Add your own, such as local brands, from a CSV file of two columns, or from MeSH XML, UMLS RRF or SNOMED RF2.</source>
        <translation>Vade conoce los nombres de medicamentos y las abreviaturas comunes. Agregue los suyos, como marcas locales, desde un archivo CSV de dos columnas, o desde MeSH XML, UMLS RRF o SNOMED RF2.</translation>
    </message>
    <message>
        <source>Vade needs two small search models, and can use a third to write a short answer above the source. This download is the only time it uses the internet: your documents and questions stay on this computer, unless you name a server on another.</source>
        <translation>Vade necesita dos modelos pequeños de búsqueda y puede usar un tercero para redactar una respuesta breve encima de la fuente. Solo usa internet para esta descarga: sus documentos y preguntas se quedan en este equipo, salvo que indique un servidor en otro.</translation>
    </message>
    <message>
        <source>Vade packs</source>
        <translation>Paquetes de Vade</translation>
    </message>
    <message>
        <source>Vade searches this record and your library, and fills in age, weight, eGFR and pregnancy from the record. Questions asked here are not saved.</source>
        <translation>Vade busca en este expediente y en su biblioteca, y toma del expediente la edad, el peso, la TFGe y el embarazo. Las preguntas hechas aquí no se guardan.</translation>
    </message>
    <message>
        <source>Vade’s is right too…</source>
        <translation>La de Vade también vale…</translation>
    </message>
    <message>
        <source>Vade’s quote</source>
        <translation>Cita de Vade</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>Bóveda</translation>
    </message>
    <message>
        <source>Vault settings</source>
        <translation>Ajustes de la bóveda</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>vietnamita</translation>
    </message>
    <message>
        <source>WARNING:</source>
        <translation>ADVERTENCIA:</translation>
    </message>
    <message>
        <source>Waiting for an import to finish or be stopped</source>
        <translation>Esperando a que termine o se detenga una importación</translation>
    </message>
    <message>
        <source>Waiting for another installation to finish</source>
        <translation>Esperando a que termine otra instalación</translation>
    </message>
    <message>
        <source>Waiting for the import before it</source>
        <translation>Esperando a la importación anterior</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>Vigilar una carpeta</translation>
    </message>
    <message>
        <source>Watch a folder…</source>
        <translation>Vigilar una carpeta…</translation>
    </message>
    <message>
        <source>Watched folders</source>
        <translation>Carpetas vigiladas</translation>
    </message>
    <message>
        <source>Watched folders ({n})</source>
        <translation>Carpetas vigiladas ({n})</translation>
    </message>
    <message>
        <source>Ways to study (Ctrl+Tab)</source>
        <translation>Formas de estudiar (Ctrl+Tab)</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Página web</translation>
    </message>
    <message>
        <source>Weigh the options</source>
        <translation>Evaluar las opciones</translation>
    </message>
    <message>
        <source>Weigh the options (Ctrl+Enter)</source>
        <translation>Evaluar las opciones (Ctrl+Intro)</translation>
    </message>
    <message>
        <source>Weighing the options</source>
        <translation>Evaluando las opciones</translation>
    </message>
    <message>
        <source>Weighing the options…</source>
        <translation>Evaluando las opciones…</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Welcome to Vade</source>
        <translation>Le damos la bienvenida a Vade</translation>
    </message>
    <message>
        <source>What Vade showed</source>
        <translation>Lo que mostró Vade</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Qué cambió</translation>
    </message>
    <message>
        <source>What does the patient weigh?</source>
        <translation>¿Cuánto pesa el paciente?</translation>
    </message>
    <message>
        <source>What is the eGFR?</source>
        <translation>¿Cuál es la TFGe?</translation>
    </message>
    <message>
        <source>What is today’s date?</source>
        <translation>¿Qué fecha es hoy?</translation>
    </message>
    <message>
        <source>What was here is kept in {folder} until the bin is emptied.</source>
        <translation>Lo que había aquí se conserva en {folder} hasta que se vacíe la papelera.</translation>
    </message>
    <message>
        <source>What was quoted is shaded.</source>
        <translation>Lo citado está sombreado.</translation>
    </message>
    <message>
        <source>When answered</source>
        <translation>Si responde</translation>
    </message>
    <message>
        <source>When sources disagree, your country’s comes first. The others are still shown.</source>
        <translation>Cuando las fuentes discrepan, la de su país va primero. Las demás se siguen mostrando.</translation>
    </message>
    <message>
        <source>Who is the patient?</source>
        <translation>¿Quién es el paciente?</translation>
    </message>
    <message>
        <source>Whole library</source>
        <translation>Toda la biblioteca</translation>
    </message>
    <message numerus="yes">
        <source>Whose file is this?</source>
        <comment>Whose files are these?</comment>
        <translation>
            <numerusform>¿De quién es este archivo?</numerusform>
            <numerusform>¿De quién son estos archivos?</numerusform>
        </translation>
    </message>
    <message>
        <source>With effect sizes</source>
        <translation>Con tamaño del efecto</translation>
    </message>
    <message>
        <source>With this section&apos;s strength, “{strength}”{each}:</source>
        <translation>Con la concentración de esta sección, “{strength}”{each}:</translation>
    </message>
    <message>
        <source>With your strength, “{strength}”{each}:</source>
        <translation>Con su concentración, “{strength}”{each}:</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Retirado</translation>
    </message>
    <message>
        <source>Within that range: {amounts}.</source>
        <translation>Dentro de ese intervalo: {amounts}.</translation>
    </message>
    <message>
        <source>Word document</source>
        <translation>Documento de Word</translation>
    </message>
    <message>
        <source>Words of the section</source>
        <translation>Texto de la sección</translation>
    </message>
    <message>
        <source>Words to find</source>
        <translation>Palabras que buscar</translation>
    </message>
    <message>
        <source>Words to look for</source>
        <translation>Palabras que buscar</translation>
    </message>
    <message>
        <source>Words to search for</source>
        <translation>Palabras que buscar</translation>
    </message>
    <message>
        <source>Works offline</source>
        <translation>Funciona sin conexión</translation>
    </message>
    <message>
        <source>Write a note on it (N)</source>
        <translation>Escribir una nota (N)</translation>
    </message>
    <message>
        <source>Write a note…</source>
        <translation>Escribir nota…</translation>
    </message>
    <message>
        <source>Write a test question…</source>
        <translation>Nueva pregunta de prueba…</translation>
    </message>
    <message>
        <source>Write answers too (slow)</source>
        <translation>Redactar también (lento)</translation>
    </message>
    <message>
        <source>Write each year in full, such as 2019.</source>
        <translation>Escriba cada año completo, por ejemplo 2019.</translation>
    </message>
    <message>
        <source>Write or edit its note (N)</source>
        <translation>Escribir o editar su nota (N)</translation>
    </message>
    <message>
        <source>Write the date as 2023, 2023-10 or 2023-10-16, not {date}.</source>
        <translation>Escriba la fecha como 2023, 2023-10 o 2023-10-16, no {date}.</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Redacción</translation>
    </message>
    <message>
        <source>Writing an answer…</source>
        <translation>Redactando una respuesta…</translation>
    </message>
    <message>
        <source>Writing… Each sentence is checked before it is shown.</source>
        <translation>Redactando… Cada frase se verifica antes de mostrarse.</translation>
    </message>
    <message>
        <source>Written answer</source>
        <translation>Respuesta redactada</translation>
    </message>
    <message>
        <source>Written answer repeats its quote</source>
        <translation>La respuesta redactada repite su cita</translation>
    </message>
    <message>
        <source>Written answer right, when shown</source>
        <translation>Respuesta redactada correcta, si se muestra</translation>
    </message>
    <message>
        <source>Written answer shown</source>
        <translation>Respuesta redactada mostrada</translation>
    </message>
    <message>
        <source>Written answer:</source>
        <translation>Respuesta redactada:</translation>
    </message>
    <message>
        <source>Written answers</source>
        <translation>Respuestas redactadas</translation>
    </message>
    <message>
        <source>Written from the section below</source>
        <translation>Redactada a partir de la sección de abajo</translation>
    </message>
    <message>
        <source>Written sentences</source>
        <translation>Frases redactadas</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Incorrecta</translation>
    </message>
    <message>
        <source>Wrong first quote</source>
        <translation>Primera cita errónea</translation>
    </message>
    <message>
        <source>Wrong option</source>
        <translation>Opción errónea</translation>
    </message>
    <message>
        <source>Wrong or incomplete section</source>
        <translation>Sección errónea o incompleta</translation>
    </message>
    <message>
        <source>Wrong passphrase. Check Caps Lock and the keyboard layout, and try again.</source>
        <translation>Frase secreta incorrecta. Compruebe Bloq Mayús y la distribución del teclado, y reinténtelo.</translation>
    </message>
    <message>
        <source>Wrong quote</source>
        <translation>Cita incorrecta</translation>
    </message>
    <message>
        <source>Wrong row</source>
        <translation>Fila incorrecta</translation>
    </message>
    <message>
        <source>Wrongly</source>
        <translation>Por error</translation>
    </message>
    <message>
        <source>Wrongly declined</source>
        <translation>Abstención indebida</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Años</translation>
    </message>
    <message>
        <source>You can add documents in the Library meanwhile, and change this in Settings.</source>
        <translation>Mientras tanto puede agregar documentos en la Biblioteca, y cambiar esto en Ajustes.</translation>
    </message>
    <message>
        <source>You can try again (a download resumes), install from a folder that holds the files</source>
        <translation>Puede reintentarlo (la descarga se reanuda), instalar desde una carpeta que contenga los archivos</translation>
    </message>
    <message numerus="yes">
        <source>You excluded {n} study.</source>
        <comment>You excluded {n} studies.</comment>
        <translation>
            <numerusform>Usted excluyó {n} estudio.</numerusform>
            <numerusform>Usted excluyó {n} estudios.</numerusform>
        </translation>
    </message>
    <message>
        <source>You had begun this note. It is not in the record until you save it.</source>
        <translation>Usted había empezado esta nota. No forma parte del expediente hasta que la guarde.</translation>
    </message>
    <message>
        <source>You have all of these cards already, or ones like them.</source>
        <translation>Ya tiene todas estas tarjetas, u otras parecidas.</translation>
    </message>
    <message>
        <source>You said: {verdict}…</source>
        <translation>Su opinión: {verdict}…</translation>
    </message>
    <message>
        <source>Your country</source>
        <translation>Su país</translation>
    </message>
    <message>
        <source>Your documents, history and settings will be as they were just before it.</source>
        <translation>Sus documentos, su historial y sus ajustes quedarán como estaban justo antes.</translation>
    </message>
    <message>
        <source>Your highlights and notes</source>
        <translation>Sus resaltados y notas</translation>
    </message>
    <message>
        <source>Your library changes or forbids the dose of {drug} with {fact}, so the usual dose is not marked or calculated. Read its warning first.</source>
        <translation>Su biblioteca modifica o prohíbe la dosis de {drug} en este caso ({fact}), así que la dosis habitual no se marca ni se calcula. Lea primero su advertencia.</translation>
    </message>
    <message>
        <source>Your library does not change until the backup has been checked.</source>
        <translation>Su biblioteca no cambia hasta que se haya verificado la copia.</translation>
    </message>
    <message>
        <source>Your library does not mention it</source>
        <translation>Su biblioteca no lo menciona</translation>
    </message>
    <message>
        <source>Your library does not name it.</source>
        <translation>Su biblioteca no lo nombra.</translation>
    </message>
    <message>
        <source>Your library does not single one out</source>
        <translation>Su biblioteca no señala una sola opción</translation>
    </message>
    <message>
        <source>Your library has changed since this check. Check again.</source>
        <translation>Su biblioteca cambió desde esta verificación. Verifique de nuevo.</translation>
    </message>
    <message>
        <source>Your library has changed since. Weigh the options again.</source>
        <translation>Su biblioteca cambió desde entonces. Evalúe de nuevo las opciones.</translation>
    </message>
    <message>
        <source>Your library has no document that Vade knows as {source}.</source>
        <translation>Su biblioteca no tiene ningún documento que Vade conozca como {source}.</translation>
    </message>
    <message>
        <source>Your library has no section on it</source>
        <translation>Su biblioteca no tiene ninguna sección sobre esto</translation>
    </message>
    <message>
        <source>Your library has no warning on it to check against.</source>
        <translation>Su biblioteca no tiene ninguna advertencia sobre él con la que verificarlo.</translation>
    </message>
    <message>
        <source>Your library has nothing on {names}.</source>
        <translation>Su biblioteca no tiene nada sobre {names}.</translation>
    </message>
    <message>
        <source>Your library has {count} more on this.</source>
        <translation>Su biblioteca tiene {count} más sobre esto.</translation>
    </message>
    <message>
        <source>Your library has:</source>
        <translation>Su biblioteca tiene:</translation>
    </message>
    <message>
        <source>Your library is silent on this, as far as Vade can find. Check another source.</source>
        <translation>Hasta donde Vade pudo encontrar, su biblioteca no dice nada de esto. Consulte otra fuente.</translation>
    </message>
    <message>
        <source>Your library mentions {name}, but Vade found no section on it. Try a search.</source>
        <translation>Su biblioteca menciona {name}, pero Vade no encontró ninguna sección al respecto. Pruebe una búsqueda.</translation>
    </message>
    <message>
        <source>Your library&apos;s documents in {language} were not checked, as Vade cannot read it clinically.</source>
        <translation>No se consultaron los documentos de su biblioteca en {language}, porque Vade no sabe interpretar clínicamente ese idioma.</translation>
    </message>
    <message>
        <source>Your note</source>
        <translation>Su nota</translation>
    </message>
    <message>
        <source>Your own GGUF file</source>
        <translation>Su propio archivo GGUF</translation>
    </message>
    <message>
        <source>Your own names for things</source>
        <translation>Su propio vocabulario</translation>
    </message>
    <message>
        <source>Your own server</source>
        <translation>Su propio servidor</translation>
    </message>
    <message>
        <source>Your questions will be kept here.</source>
        <translation>Sus preguntas se guardarán aquí.</translation>
    </message>
    <message>
        <source>Your sources disagree about {options}. Read each.</source>
        <translation>Sus fuentes discrepan sobre {options}. Lea cada una.</translation>
    </message>
    <message>
        <source>Your test questions</source>
        <translation>Sus preguntas de prueba</translation>
    </message>
    <message>
        <source>Yours sincerely,</source>
        <translation>Atentamente,</translation>
    </message>
    <message>
        <source>Zoom in (Ctrl++)</source>
        <translation>Acercar (Ctrl++)</translation>
    </message>
    <message>
        <source>Zoom out (Ctrl+-)</source>
        <translation>Alejar (Ctrl+-)</translation>
    </message>
    <message>
        <source>[[reason, and what you ask of them]]</source>
        <translation>[[motivo, y lo que solicita]]</translation>
    </message>
    <message>
        <source>[[your name, post and contact]]</source>
        <translation>[[su nombre, cargo y contacto]]</translation>
    </message>
    <message>
        <source>[age?]</source>
        <translation>[¿edad?]</translation>
    </message>
    <message>
        <source>[dose?]</source>
        <translation>[¿dosis?]</translation>
    </message>
    <message>
        <source>[drug?]</source>
        <translation>[¿medicamento?]</translation>
    </message>
    <message>
        <source>[how often?]</source>
        <translation>[¿frecuencia?]</translation>
    </message>
    <message>
        <source>[threshold?]</source>
        <translation>[¿umbral?]</translation>
    </message>
    <message>
        <source>[time?]</source>
        <translation>[¿tiempo?]</translation>
    </message>
    <message>
        <source>[value?]</source>
        <translation>[¿valor?]</translation>
    </message>
    <message>
        <source>[words?]</source>
        <translation>[¿palabras?]</translation>
    </message>
    <message>
        <source>a date of birth</source>
        <translation>una fecha de nacimiento</translation>
    </message>
    <message>
        <source>a date of birth and a patient’s number</source>
        <translation>una fecha de nacimiento y un número de paciente</translation>
    </message>
    <message>
        <source>a dose</source>
        <comment>after an amount: for each dose</comment>
        <translation>por dosis</translation>
    </message>
    <message>
        <source>a file or folder is missing. Check the name, and that the disk is connected</source>
        <translation>falta un archivo o una carpeta. Compruebe el nombre y que el disco está conectado</translation>
    </message>
    <message>
        <source>a footnote may apply: “{words}”</source>
        <translation>puede aplicarse una nota: “{words}”</translation>
    </message>
    <message>
        <source>a limit may apply that cannot be calculated: “{words}”</source>
        <translation>puede aplicarse un límite que no se puede calcular: “{words}”</translation>
    </message>
    <message>
        <source>a name and a record’s number</source>
        <translation>un nombre y un número de expediente</translation>
    </message>
    <message>
        <source>a name and an age</source>
        <translation>un nombre y una edad</translation>
    </message>
    <message>
        <source>a warning for {drug} names this patient&apos;s {trait}</source>
        <translation>una advertencia sobre {drug} afecta a este paciente ({trait})</translation>
    </message>
    <message>
        <source>about {amount}</source>
        <translation>aprox. {amount}</translation>
    </message>
    <message numerus="yes">
        <source>about {n} hour left</source>
        <comment>about {n} hours left</comment>
        <translation>
            <numerusform>falta cerca de {n} hora</numerusform>
            <numerusform>faltan cerca de {n} horas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about {n} min left</source>
        <comment>about {n} min left</comment>
        <translation>
            <numerusform>falta cerca de {n} min</numerusform>
            <numerusform>faltan cerca de {n} min</numerusform>
        </translation>
    </message>
    <message>
        <source>adolescent</source>
        <translation>adolescente</translation>
    </message>
    <message>
        <source>adult</source>
        <translation>adulto</translation>
    </message>
    <message>
        <source>age</source>
        <translation>edad</translation>
    </message>
    <message>
        <source>age {age}</source>
        <translation>edad de {age}</translation>
    </message>
    <message>
        <source>allergy</source>
        <translation>alergia</translation>
    </message>
    <message>
        <source>an allergy to {allergen}</source>
        <translation>una alergia a {allergen}</translation>
    </message>
    <message>
        <source>an infusion may be diluted</source>
        <translation>una infusión puede estar diluida</translation>
    </message>
    <message>
        <source>at least {amount}</source>
        <translation>como mínimo {amount}</translation>
    </message>
    <message>
        <source>at most {amount}</source>
        <translation>como máximo {amount}</translation>
    </message>
    <message>
        <source>bilirubin</source>
        <translation>bilirrubina</translation>
    </message>
    <message>
        <source>born {date}</source>
        <translation>nació: {date}</translation>
    </message>
    <message>
        <source>both belong to the class {name}</source>
        <translation>ambos pertenecen a la clase {name}</translation>
    </message>
    <message>
        <source>breastfeeding</source>
        <translation>lactancia</translation>
    </message>
    <message>
        <source>cannot be set against the question, as Vade does not read their language</source>
        <translation>no puede cotejarse con la pregunta, porque Vade no interpreta su idioma</translation>
    </message>
    <message>
        <source>capsule</source>
        <translation>cápsula</translation>
    </message>
    <message>
        <source>capsules</source>
        <translation>cápsulas</translation>
    </message>
    <message>
        <source>child</source>
        <translation>niño</translation>
    </message>
    <message>
        <source>cholesterol</source>
        <translation>colesterol</translation>
    </message>
    <message>
        <source>chosen documents</source>
        <translation>documentos elegidos</translation>
    </message>
    <message>
        <source>clinical data in CDA</source>
        <translation>datos clínicos en CDA</translation>
    </message>
    <message>
        <source>clinical data in FHIR</source>
        <translation>datos clínicos en FHIR</translation>
    </message>
    <message>
        <source>clinical data in FHIR XML</source>
        <translation>datos clínicos en FHIR XML</translation>
    </message>
    <message>
        <source>clinical data in HL7</source>
        <translation>datos clínicos en HL7</translation>
    </message>
    <message>
        <source>comparison</source>
        <translation>comparación</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>afección</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>confirmado</translation>
    </message>
    <message>
        <source>contrast</source>
        <translation>contraste</translation>
    </message>
    <message>
        <source>creatinine</source>
        <translation>creatinina</translation>
    </message>
    <message>
        <source>current and superseded editions</source>
        <translation>ediciones vigentes y reemplazadas</translation>
    </message>
    <message>
        <source>denial</source>
        <translation>negación</translation>
    </message>
    <message>
        <source>diastolic</source>
        <translation>presión diastólica</translation>
    </message>
    <message>
        <source>died {date}</source>
        <translation>falleció: {date}</translation>
    </message>
    <message>
        <source>does not say that its dose is for a child</source>
        <translation>no dice que su dosis sea para un niño</translation>
    </message>
    <message>
        <source>does not say that its dose is for pregnancy</source>
        <translation>no dice que su dosis sea para el embarazo</translation>
    </message>
    <message>
        <source>does not say that its dose is for prevention</source>
        <translation>no dice que su dosis sea preventiva</translation>
    </message>
    <message>
        <source>does not say that its dose is for {organ}</source>
        <translation>no dice que su dosis contemple este caso ({organ})</translation>
    </message>
    <message>
        <source>dose</source>
        <translation>dosis</translation>
    </message>
    <message>
        <source>dose or unit</source>
        <translation>dosis o unidad</translation>
    </message>
    <message>
        <source>draft</source>
        <translation>borrador</translation>
    </message>
    <message>
        <source>drops</source>
        <translation>gotas</translation>
    </message>
    <message>
        <source>drug</source>
        <translation>medicamento</translation>
    </message>
    <message>
        <source>eGFR</source>
        <translation>TFGe</translation>
    </message>
    <message>
        <source>elderly</source>
        <translation>persona mayor</translation>
    </message>
    <message>
        <source>evidence level {level} or stronger</source>
        <translation>nivel de evidencia {level} o más sólido</translation>
    </message>
    <message>
        <source>fact</source>
        <translation>dato</translation>
    </message>
    <message>
        <source>female</source>
        <translation>sexo femenino</translation>
    </message>
    <message>
        <source>female</source>
        <comment>a patient&apos;s sex</comment>
        <translation>femenino</translation>
    </message>
    <message>
        <source>first</source>
        <translation>primero</translation>
    </message>
    <message>
        <source>frequency</source>
        <translation>frecuencia</translation>
    </message>
    <message>
        <source>from {year}</source>
        <translation>desde {year}</translation>
    </message>
    <message>
        <source>gestation</source>
        <translation>edad gestacional</translation>
    </message>
    <message>
        <source>gives a band that does not hold the patient&apos;s value</source>
        <translation>da un rango que no incluye el valor del paciente</translation>
    </message>
    <message>
        <source>gives a band whose numbers may be misprinted. Check it on the page</source>
        <translation>da un rango cuyas cifras pueden tener una errata. Compruébelo en la página</translation>
    </message>
    <message>
        <source>gives a diluent or a strength, and not the dose</source>
        <translation>da un diluyente o una concentración, y no la dosis</translation>
    </message>
    <message>
        <source>gives the dose of another drug</source>
        <translation>da la dosis de otro medicamento</translation>
    </message>
    <message>
        <source>glucose</source>
        <translation>glucemia</translation>
    </message>
    <message>
        <source>group of patients</source>
        <translation>grupo de pacientes</translation>
    </message>
    <message>
        <source>haemoglobin</source>
        <translation>hemoglobina</translation>
    </message>
    <message>
        <source>in the quote</source>
        <translation>en la cita</translation>
    </message>
    <message>
        <source>in this section</source>
        <translation>en esta sección</translation>
    </message>
    <message>
        <source>infant</source>
        <translation>lactante</translation>
    </message>
    <message>
        <source>inhaled</source>
        <translation>vía inhalatoria</translation>
    </message>
    <message>
        <source>installed</source>
        <translation>instalado</translation>
    </message>
    <message>
        <source>interaction</source>
        <translation>interacción</translation>
    </message>
    <message>
        <source>intramuscular</source>
        <translation>vía intramuscular</translation>
    </message>
    <message>
        <source>intravenous</source>
        <translation>vía intravenosa</translation>
    </message>
    <message>
        <source>is about a combination</source>
        <translation>trata de una combinación</translation>
    </message>
    <message>
        <source>is about another drug</source>
        <translation>trata de otro medicamento</translation>
    </message>
    <message>
        <source>is for another age group</source>
        <translation>es para otro grupo de edad</translation>
    </message>
    <message>
        <source>is for another route</source>
        <translation>es para otra vía de administración</translation>
    </message>
    <message>
        <source>is for another severity or kind</source>
        <translation>es para otra gravedad u otra forma</translation>
    </message>
    <message>
        <source>is for patients on dialysis</source>
        <translation>es para pacientes en diálisis</translation>
    </message>
    <message>
        <source>is for {group}, which the question rules out</source>
        <translation>es para un caso que la pregunta descarta ({group})</translation>
    </message>
    <message>
        <source>is for {other}</source>
        <translation>es para {other}</translation>
    </message>
    <message>
        <source>is in a document whose headings have not been read yet</source>
        <translation>está en un documento cuyos encabezados aún no se han leído</translation>
    </message>
    <message>
        <source>it is a bolus, and not a rate to set a pump to</source>
        <translation>es un bolo, y no una velocidad que programar en una bomba</translation>
    </message>
    <message>
        <source>it is unclear how {limit} applies, to one dose or to a day</source>
        <translation>no está claro si {limit} es por dosis o por día</translation>
    </message>
    <message>
        <source>it is unclear which drug “{written}” is for</source>
        <translation>no está claro a qué medicamento corresponde “{written}”</translation>
    </message>
    <message>
        <source>it is unclear which ingredient “{written}” is of</source>
        <translation>no está claro a qué principio activo corresponde “{written}”</translation>
    </message>
    <message>
        <source>it is unclear whom “{written}” is for</source>
        <translation>no está claro para quién es “{written}”</translation>
    </message>
    <message>
        <source>it is unclear whom “{written}” is for: “{words}” may be misprinted</source>
        <translation>no está claro para quién es “{written}”: “{words}” puede tener una errata</translation>
    </message>
    <message>
        <source>it needs {needed} of memory, and this computer has {memory}</source>
        <translation>necesita {needed} de memoria, y este equipo tiene {memory}</translation>
    </message>
    <message>
        <source>it needs {size} of free disk in {folder}, and {free} is free</source>
        <translation>necesita {size} libres en {folder}, y hay {free}</translation>
    </message>
    <message>
        <source>its list of contents cannot be read</source>
        <translation>no se puede leer su lista de contenido</translation>
    </message>
    <message>
        <source>kidney function</source>
        <translation>función renal</translation>
    </message>
    <message>
        <source>left as it is</source>
        <translation>se deja igual</translation>
    </message>
    <message>
        <source>length of time</source>
        <translation>duración</translation>
    </message>
    <message>
        <source>literature</source>
        <translation>literatura</translation>
    </message>
    <message>
        <source>liver disease</source>
        <translation>hepatopatía</translation>
    </message>
    <message>
        <source>llama-server, Ollama or another OpenAI-compatible server that you run.</source>
        <translation>llama-server, Ollama u otro servidor compatible con OpenAI que usted administre.</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>dosis de carga</translation>
    </message>
    <message>
        <source>localhost:8080, or localhost:11434 for Ollama</source>
        <translation>localhost:8080, o localhost:11434 para Ollama</translation>
    </message>
    <message>
        <source>maintenance</source>
        <translation>dosis de mantenimiento</translation>
    </message>
    <message>
        <source>male</source>
        <translation>sexo masculino</translation>
    </message>
    <message>
        <source>male</source>
        <comment>a patient&apos;s sex</comment>
        <translation>masculino</translation>
    </message>
    <message>
        <source>malnutrition</source>
        <translation>desnutrición</translation>
    </message>
    <message>
        <source>micrograms</source>
        <translation>microgramos</translation>
    </message>
    <message>
        <source>named {name} in the files</source>
        <translation>figura como {name} en los archivos</translation>
    </message>
    <message>
        <source>nanograms</source>
        <translation>nanogramos</translation>
    </message>
    <message>
        <source>neonate</source>
        <translation>recién nacido</translation>
    </message>
    <message>
        <source>new ones join {collection}</source>
        <translation>los nuevos van a {collection}</translation>
    </message>
    <message>
        <source>none</source>
        <comment>of the options</comment>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>none found in the record; ask</source>
        <translation>no se encontró nada en el expediente; pregunte</translation>
    </message>
    <message>
        <source>none of them</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>not connected, and its documents stay</source>
        <translation>no conectada, y sus documentos se conservan</translation>
    </message>
    <message>
        <source>not pregnant</source>
        <translation>no embarazada</translation>
    </message>
    <message>
        <source>not {term}</source>
        <translation>no: {term}</translation>
    </message>
    <message>
        <source>number</source>
        <translation>número</translation>
    </message>
    <message>
        <source>number of doses</source>
        <translation>número de dosis</translation>
    </message>
    <message>
        <source>of {total}</source>
        <translation>de {total}</translation>
    </message>
    <message>
        <source>of {total} · printed {printed}</source>
        <translation>de {total} · impresa {printed}</translation>
    </message>
    <message>
        <source>only one of the dose and the strength is said to be as {form}</source>
        <translation>solo una de las dos, la dosis o la concentración, se expresa como {form}</translation>
    </message>
    <message>
        <source>only points elsewhere</source>
        <translation>solo remite a otro lugar</translation>
    </message>
    <message>
        <source>or</source>
        <comment>before another dose that may be given instead</comment>
        <translation>o bien</translation>
    </message>
    <message>
        <source>or {words}</source>
        <translation>o {words}</translation>
    </message>
    <message>
        <source>oral</source>
        <translation>vía oral</translation>
    </message>
    <message>
        <source>other drug</source>
        <translation>otro medicamento</translation>
    </message>
    <message>
        <source>p. {page}</source>
        <translation>p. {page}</translation>
    </message>
    <message>
        <source>p. {page} (printed {label})</source>
        <translation>p. {page} (numerada {label})</translation>
    </message>
    <message>
        <source>p. {page} of {file}</source>
        <translation>p. {page} de {file}</translation>
    </message>
    <message>
        <source>permission was denied. Use a folder that you may write to</source>
        <translation>se denegó el permiso. Use una carpeta en la que pueda escribir</translation>
    </message>
    <message>
        <source>potassium</source>
        <translation>potasio</translation>
    </message>
    <message>
        <source>pregnancy</source>
        <translation>embarazo</translation>
    </message>
    <message>
        <source>pregnant</source>
        <translation>embarazada</translation>
    </message>
    <message>
        <source>prematurity</source>
        <translation>prematuridad</translation>
    </message>
    <message>
        <source>read from a scan</source>
        <translation>leído de un escaneo</translation>
    </message>
    <message>
        <source>recent word on pregnancy</source>
        <translation>datos recientes sobre embarazo</translation>
    </message>
    <message>
        <source>recommended</source>
        <translation>recomendado</translation>
    </message>
    <message>
        <source>rectal</source>
        <translation>vía rectal</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>rechazado</translation>
    </message>
    <message>
        <source>respiratory rate</source>
        <translation>frecuencia respiratoria</translation>
    </message>
    <message>
        <source>retracted</source>
        <translation>retractado</translation>
    </message>
    <message>
        <source>route</source>
        <translation>vía</translation>
    </message>
    <message>
        <source>salt</source>
        <translation>sal</translation>
    </message>
    <message>
        <source>saturation</source>
        <translation>saturación</translation>
    </message>
    <message>
        <source>several lines may answer</source>
        <translation>varias líneas pueden responder</translation>
    </message>
    <message>
        <source>side effects</source>
        <translation>efectos adversos</translation>
    </message>
    <message>
        <source>sodium</source>
        <translation>sodio</translation>
    </message>
    <message>
        <source>someone else&apos;s {term}</source>
        <translation>{term} (de otra persona)</translation>
    </message>
    <message>
        <source>source</source>
        <translation>fuente</translation>
    </message>
    <message>
        <source>subcutaneous</source>
        <translation>vía subcutánea</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>sugerido</translation>
    </message>
    <message>
        <source>superseded</source>
        <translation>reemplazado</translation>
    </message>
    <message>
        <source>superseded editions too</source>
        <translation>también ediciones reemplazadas</translation>
    </message>
    <message>
        <source>suppositories</source>
        <translation>supositorios</translation>
    </message>
    <message>
        <source>suppository</source>
        <translation>supositorio</translation>
    </message>
    <message>
        <source>systolic</source>
        <translation>presión sistólica</translation>
    </message>
    <message>
        <source>tablet</source>
        <translation>comprimido</translation>
    </message>
    <message>
        <source>tablets</source>
        <translation>comprimidos</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>temperatura</translation>
    </message>
    <message>
        <source>the certificate of {host} could not be verified (check this computer&apos;s date; behind a proxy, name its certificate in REQUESTS_CA_BUNDLE)</source>
        <translation>no se pudo verificar el certificado de {host} (compruebe la fecha de este equipo; tras un proxy, indique su certificado en REQUESTS_CA_BUNDLE)</translation>
    </message>
    <message>
        <source>the connection broke, and {host} cannot resume</source>
        <translation>se cortó la conexión, y {host} no permite reanudar</translation>
    </message>
    <message>
        <source>the connection to {host} keeps breaking</source>
        <translation>la conexión con {host} se corta una y otra vez</translation>
    </message>
    <message>
        <source>the disk is full. Free some space, or use another disk</source>
        <translation>el disco está lleno. Libere espacio o use otro disco</translation>
    </message>
    <message>
        <source>the disk is read-only. Unlock it, or use another disk</source>
        <translation>el disco es de solo lectura. Desbloquéelo o use otro disco</translation>
    </message>
    <message>
        <source>the disk takes no file this large. Use another disk</source>
        <translation>el disco no admite un archivo tan grande. Use otro disco</translation>
    </message>
    <message>
        <source>the dose depends on a value that the question does not give</source>
        <translation>la dosis depende de un valor que la pregunta no da</translation>
    </message>
    <message>
        <source>the dose goes by weight. Add the weight to your question</source>
        <translation>la dosis depende del peso. Añada el peso a su pregunta</translation>
    </message>
    <message>
        <source>the dose goes by {measure}</source>
        <translation>la dosis se calcula según “{measure}”</translation>
    </message>
    <message>
        <source>the dose is a rate</source>
        <translation>la dosis es una velocidad de infusión</translation>
    </message>
    <message>
        <source>the dose is in {ours}, and the strength in {theirs}</source>
        <translation>la dosis está en {ours}, y la concentración en {theirs}</translation>
    </message>
    <message>
        <source>the dose is of a combination, or of one of its ingredients</source>
        <translation>la dosis es de una combinación, o de uno de sus componentes</translation>
    </message>
    <message>
        <source>the dose is {routes}, and this strength is not</source>
        <translation>la dosis es por {routes}, y esta presentación no</translation>
    </message>
    <message>
        <source>the dose was read from a scan, where a digit can be misread</source>
        <translation>la dosis se leyó de un escaneo, donde una cifra puede leerse mal</translation>
    </message>
    <message>
        <source>the limit {limit} cannot be set against “{written}”</source>
        <translation>el límite {limit} no puede compararse con “{written}”</translation>
    </message>
    <message>
        <source>the limit {limit} goes by weight, and the dose does not</source>
        <translation>el límite {limit} depende del peso, y la dosis no</translation>
    </message>
    <message>
        <source>the minimum is above the maximum</source>
        <translation>el mínimo supera el máximo</translation>
    </message>
    <message>
        <source>the number in the limit {limit} may be misread</source>
        <translation>el número del límite {limit} puede estar mal leído</translation>
    </message>
    <message>
        <source>the number in “{written}” could be read in more than one way</source>
        <translation>el número de “{written}” puede leerse de más de una forma</translation>
    </message>
    <message>
        <source>the proxy server could not be reached</source>
        <translation>no se pudo conectar con el servidor proxy</translation>
    </message>
    <message>
        <source>the question gives more than one weight</source>
        <translation>la pregunta da más de un peso</translation>
    </message>
    <message>
        <source>the question is about an overdose</source>
        <translation>la pregunta trata de una sobredosis</translation>
    </message>
    <message>
        <source>the question mentions {state}, and “{written}” is not said to allow for it</source>
        <translation>la pregunta menciona un caso especial ({state}), y no consta que “{written}” lo tenga en cuenta</translation>
    </message>
    <message>
        <source>the quote does not call “{written}” a {stage} dose</source>
        <translation>la cita no presenta “{written}” como {stage}</translation>
    </message>
    <message>
        <source>the quote does not make clear whether “{written}” is for one dose or for a day</source>
        <translation>la cita no aclara si “{written}” es por dosis o por día</translation>
    </message>
    <message>
        <source>the quote does not say that “{written}” is for a newborn</source>
        <translation>la cita no dice que “{written}” sea para un recién nacido</translation>
    </message>
    <message>
        <source>the quote gives several doses ({listed}), and more than one may apply</source>
        <translation>la cita da varias dosis ({listed}), y puede aplicarse más de una</translation>
    </message>
    <message>
        <source>the quote has a per-kg amount that Vade cannot read with certainty</source>
        <translation>la cita tiene una cantidad por kg que Vade no puede leer con certeza</translation>
    </message>
    <message>
        <source>the quote has an implausible quantity</source>
        <translation>la cita tiene una cantidad inverosímil</translation>
    </message>
    <message>
        <source>the record says none are known</source>
        <translation>ninguna conocida según el expediente</translation>
    </message>
    <message>
        <source>the result would be above the adult dose{where}, {dose}</source>
        <translation>el resultado superaría la dosis de adulto{where}, {dose}</translation>
    </message>
    <message>
        <source>the result would be above {limit}{where}</source>
        <translation>el resultado superaría {limit}{where}</translation>
    </message>
    <message>
        <source>the row is for “{cell}”, which cannot be set against this patient</source>
        <translation>la fila es para “{cell}”, que no puede cotejarse con este paciente</translation>
    </message>
    <message>
        <source>the same list also gives “{written}”, and the question does not say which applies</source>
        <translation>la misma lista también da “{written}”, y la pregunta no dice cuál se aplica</translation>
    </message>
    <message>
        <source>the same table also gives “{written}”, and the question does not say which applies</source>
        <translation>la misma tabla también da “{written}”, y la pregunta no dice cuál se aplica</translation>
    </message>
    <message>
        <source>the section also gives “{words}”, which may fit this patient better</source>
        <translation>la sección también da “{words}”, que puede ajustarse mejor a este paciente</translation>
    </message>
    <message>
        <source>the source carries a warning</source>
        <translation>la fuente lleva una advertencia</translation>
    </message>
    <message>
        <source>the source has been retracted</source>
        <translation>la fuente ha sido retractada</translation>
    </message>
    <message>
        <source>the source says “{words}”</source>
        <translation>la fuente dice “{words}”</translation>
    </message>
    <message>
        <source>the sources differ</source>
        <translation>las fuentes difieren</translation>
    </message>
    <message>
        <source>the table gives this weight a dose of its own, “{cell}”</source>
        <translation>la tabla da una dosis propia para este peso, “{cell}”</translation>
    </message>
    <message>
        <source>the weight is from the last question</source>
        <translation>el peso es de la pregunta anterior</translation>
    </message>
    <message>
        <source>the weight is in two parts. Give it as one number, in kg</source>
        <translation>el peso está en dos partes. Indíquelo con un solo número, en kg</translation>
    </message>
    <message>
        <source>then</source>
        <translation>después</translation>
    </message>
    <message>
        <source>this age</source>
        <translation>esta edad</translation>
    </message>
    <message>
        <source>this processor is too old for written answers, which need AVX2</source>
        <translation>este procesador es demasiado antiguo para las respuestas redactadas, que requieren AVX2</translation>
    </message>
    <message>
        <source>this weight is outside every band of the section&apos;s table</source>
        <translation>este peso queda fuera de todos los rangos de la tabla de la sección</translation>
    </message>
    <message>
        <source>title and publisher</source>
        <translation>título y editor</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>topical</source>
        <translation>vía tópica</translation>
    </message>
    <message>
        <source>undated</source>
        <translation>sin fecha</translation>
    </message>
    <message>
        <source>under a minute left</source>
        <translation>falta menos de un minuto</translation>
    </message>
    <message>
        <source>units</source>
        <translation>unidades</translation>
    </message>
    <message>
        <source>up to {year}</source>
        <translation>hasta {year}</translation>
    </message>
    <message>
        <source>value</source>
        <translation>valor</translation>
    </message>
    <message>
        <source>veterinary</source>
        <translation>veterinario</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>peso</translation>
    </message>
    <message>
        <source>what to do</source>
        <translation>qué hacer</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>retirado</translation>
    </message>
    <message>
        <source>word</source>
        <translation>palabra</translation>
    </message>
    <message>
        <source>your share of the disk is full. Free some space, or use another disk</source>
        <translation>su cuota de disco está llena. Libere espacio o use otro disco</translation>
    </message>
    <message>
        <source>{age} in a note ({date})</source>
        <translation>{age} en una nota ({date})</translation>
    </message>
    <message>
        <source>{age}, born {date}</source>
        <translation>{age}, nacimiento el {date}</translation>
    </message>
    <message>
        <source>{allergen} belongs to the class {drug}</source>
        <translation>{allergen} pertenece a la clase {drug}</translation>
    </message>
    <message>
        <source>{amount} may be a minimum</source>
        <translation>{amount} puede ser un mínimo</translation>
    </message>
    <message>
        <source>{amount}, above the maximum</source>
        <translation>{amount}, por encima del máximo</translation>
    </message>
    <message>
        <source>{amount}, for the whole day</source>
        <translation>{amount}, para todo el día</translation>
    </message>
    <message>
        <source>{amount}, for the whole day, to be divided{often}</source>
        <translation>{amount}, para todo el día, a repartir{often}</translation>
    </message>
    <message>
        <source>{barrier} Read each option&apos;s passage.</source>
        <translation>{barrier} Lea el pasaje de cada opción.</translation>
    </message>
    <message>
        <source>{count} already in the library</source>
        <translation>ya en la biblioteca: {count}</translation>
    </message>
    <message>
        <source>{count} moved to the bin</source>
        <translation>enviados a la papelera: {count}</translation>
    </message>
    <message>
        <source>{count} updated</source>
        <translation>actualizados: {count}</translation>
    </message>
    <message>
        <source>{drug} belongs to that class</source>
        <translation>{drug} pertenece a esa clase</translation>
    </message>
    <message>
        <source>{drug} is labelled as salt or as base, and the dose does not say which</source>
        <translation>{drug} se etiqueta como sal o como base, y la dosis no dice cuál</translation>
    </message>
    <message>
        <source>{drug} may cross-react with it</source>
        <translation>{drug} puede tener reactividad cruzada</translation>
    </message>
    <message>
        <source>{drug} with a possible allergy to {allergen}</source>
        <translation>{drug} con posible alergia a {allergen}</translation>
    </message>
    <message>
        <source>{drug} with an allergy to {allergen}</source>
        <translation>{drug} con alergia a {allergen}</translation>
    </message>
    <message>
        <source>{drug} with {other}</source>
        <translation>{drug} con {other}</translation>
    </message>
    <message>
        <source>{failure}: it needs {size} of free disk in {folder}, and {free} is free. Free some space, then try again.</source>
        <translation>{failure}: necesita {size} libres en {folder}, y hay {free}. Libere espacio y reinténtelo.</translation>
    </message>
    <message>
        <source>{figure} fell from {before} to {after}.</source>
        <translation>{figure}: bajó de {before} a {after}.</translation>
    </message>
    <message>
        <source>{figure} slowed from {before} to {after}.</source>
        <translation>{figure}: se ralentizó de {before} a {after}.</translation>
    </message>
    <message>
        <source>{file} cannot be used: {why}. Have it made again.</source>
        <translation>{file} no se puede usar: {why}. Pida que lo creen de nuevo.</translation>
    </message>
    <message>
        <source>{file} from {host} does not match its pinned checksum, so it was discarded (a Wi-Fi login page or a proxy may have answered instead)</source>
        <translation>{file}, de {host}, no tiene la suma de comprobación esperada y se descartó (puede haber respondido una página de acceso Wi-Fi o un proxy)</translation>
    </message>
    <message>
        <source>{file} is an update to the pack “{title}” of {date}, which this library has not imported. Import that first, or ask for a full pack.</source>
        <translation>{file} es una actualización del paquete “{title}” del {date}, que esta biblioteca no ha importado. Impórtelo primero o pida un paquete completo.</translation>
    </message>
    <message>
        <source>{file} looks like one patient’s record.</source>
        <translation>{file} parece el expediente de un paciente.</translation>
    </message>
    <message>
        <source>{file} was damaged, so it was discarded and must be downloaded from its start</source>
        <translation>{file} estaba dañado, así que se descartó y debe descargarse desde el principio</translation>
    </message>
    <message>
        <source>{first}, and {second}</source>
        <translation>{first}, y {second}</translation>
    </message>
    <message>
        <source>{folder} holds the watched folder {other}. Stop watching that first.</source>
        <translation>{folder} contiene la carpeta vigilada {other}. Deje primero de vigilarla.</translation>
    </message>
    <message>
        <source>{folder} is not a folder. Check the name, and connect its drive.</source>
        <translation>{folder} no es una carpeta. Compruebe el nombre y conecte su unidad.</translation>
    </message>
    <message>
        <source>{folder} is the library’s own. Choose a folder of documents.</source>
        <translation>{folder} es la carpeta de la biblioteca. Elija una carpeta de documentos.</translation>
    </message>
    <message>
        <source>{folder} is watched already, as part of {other}.</source>
        <translation>{folder} ya se vigila, como parte de {other}.</translation>
    </message>
    <message>
        <source>{grade} (key {key}): next in {next}</source>
        <translation>{grade} (tecla {key}): vuelve en {next}</translation>
    </message>
    <message>
        <source>{grade} ({key})
{next}</source>
        <translation>{grade} ({key})
{next}</translation>
    </message>
    <message>
        <source>{headings} (read from a scan)</source>
        <translation>{headings} (leído de un escaneo)</translation>
    </message>
    <message>
        <source>{host} could not be reached (is this computer online?)</source>
        <translation>no se pudo conectar con {host} (¿tiene conexión este equipo?)</translation>
    </message>
    <message>
        <source>{host} did not answer in time</source>
        <translation>{host} no respondió a tiempo</translation>
    </message>
    <message>
        <source>{host} did not hand over {name} (HTTP {status})</source>
        <translation>{host} no entregó {name} (HTTP {status})</translation>
    </message>
    <message>
        <source>{host} is not working at the moment (HTTP {status})</source>
        <translation>{host} no funciona en este momento (HTTP {status})</translation>
    </message>
    <message>
        <source>{installed} is incomplete or damaged. Copy it again</source>
        <translation>{installed} está incompleto o dañado. Cópielo de nuevo</translation>
    </message>
    <message>
        <source>{label} is contradicted.</source>
        <translation>La opción {label} queda contradicha.</translation>
    </message>
    <message>
        <source>{label} is supported.</source>
        <translation>La opción {label} está respaldada.</translation>
    </message>
    <message>
        <source>{label}:</source>
        <translation>{label}:</translation>
    </message>
    <message>
        <source>{label}Not converted: that is over {many}. Check the strength.</source>
        <translation>{label}No convertido: eso supera {many}. Compruebe la concentración.</translation>
    </message>
    <message>
        <source>{label}Not converted: {why}.</source>
        <translation>{label}No convertido: {why}.</translation>
    </message>
    <message>
        <source>{level} · {name}, or stronger</source>
        <translation>{level} · {name}, o más sólido</translation>
    </message>
    <message>
        <source>{licence}. Free software, with no warranty.</source>
        <translation>{licence}. Software libre, sin garantía.</translation>
    </message>
    <message>
        <source>{limit}{where} may limit this dose</source>
        <translation>{limit}{where} puede limitar esta dosis</translation>
    </message>
    <message>
        <source>{line}, {place}. Open it in {file}</source>
        <translation>{line}, {place}. Abrir en {file}</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} a {high}</translation>
    </message>
    <message>
        <source>{names} and {more} more</source>
        <translation>{names} y {more} más</translation>
    </message>
    <message>
        <source>{name} has a published correction, which may change this. Read that first.</source>
        <translation>{name} tiene una corrección publicada, que puede cambiar esto. Léala primero.</translation>
    </message>
    <message>
        <source>{name} has been erased or read again since.</source>
        <translation>{name} se borró o se volvió a leer desde entonces.</translation>
    </message>
    <message>
        <source>{name} has been retracted.</source>
        <translation>{name} ha sido objeto de retractación.</translation>
    </message>
    <message>
        <source>{name} has been updated by a later publication. Read that first.</source>
        <translation>{name} se ha actualizado en una publicación posterior. Léala primero.</translation>
    </message>
    <message>
        <source>{name} has tracked changes or comments that nobody has settled. Check the file.</source>
        <translation>{name} tiene cambios o comentarios sin resolver. Revise el archivo.</translation>
    </message>
    <message>
        <source>{name} is about a medicine for animals. Its doses are not for people.</source>
        <translation>{name} trata de un medicamento veterinario. Sus dosis no son para personas.</translation>
    </message>
    <message>
        <source>{name} is marked as a draft. Find the approved version.</source>
        <translation>{name} figura como borrador. Busque la versión aprobada.</translation>
    </message>
    <message>
        <source>{name} is marked as withdrawn or replaced. Find the current version.</source>
        <translation>{name} figura como documento retirado o reemplazado. Busque la versión vigente.</translation>
    </message>
    <message>
        <source>{name} is the subject of an expression of concern. Read that first.</source>
        <translation>{name} es objeto de una expresión de preocupación. Léala primero.</translation>
    </message>
    <message>
        <source>{name} update {date}</source>
        <translation>{name} actualización {date}</translation>
    </message>
    <message>
        <source>{name} {date}</source>
        <translation>{name} {date}</translation>
    </message>
    <message>
        <source>{name}, with provisos</source>
        <translation>{name}, con salvedades</translation>
    </message>
    <message>
        <source>{name}: open {source}</source>
        <translation>{name}: abrir {source}</translation>
    </message>
    <message>
        <source>{newer} looks like a newer edition of {older}.</source>
        <translation>{newer} parece una edición más reciente de {older}.</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} de {total}</translation>
    </message>
    <message numerus="yes">
        <source>{n} already in your library.</source>
        <comment>{n} already in your library.</comment>
        <translation>
            <numerusform>{n} ya estaba en su biblioteca.</numerusform>
            <numerusform>{n} ya estaban en su biblioteca.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} answer to review</source>
        <comment>{n} answers to review</comment>
        <translation>
            <numerusform>{n} respuesta por revisar</numerusform>
            <numerusform>{n} respuestas por revisar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} bookmark</source>
        <comment>{n} bookmarks</comment>
        <translation>
            <numerusform>{n} marcador</numerusform>
            <numerusform>{n} marcadores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} card</source>
        <comment>{n} cards</comment>
        <translation>
            <numerusform>{n} tarjeta</numerusform>
            <numerusform>{n} tarjetas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} card is due</source>
        <comment>{n} cards are due</comment>
        <translation>
            <numerusform>{n} tarjeta por repasar</numerusform>
            <numerusform>{n} tarjetas por repasar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} card is unticked because its source needs checking.</source>
        <comment>{n} cards are unticked because their source needs checking.</comment>
        <translation>
            <numerusform>{n} tarjeta está desmarcada porque hay que verificar su fuente.</numerusform>
            <numerusform>{n} tarjetas están desmarcadas porque hay que verificar su fuente.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} change</source>
        <comment>{n} changes</comment>
        <translation>
            <numerusform>{n} cambio</numerusform>
            <numerusform>{n} cambios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} day</source>
        <comment>{n} days</comment>
        <translation>
            <numerusform>{n} día</numerusform>
            <numerusform>{n} días</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} document</source>
        <comment>{n} documents</comment>
        <translation>
            <numerusform>{n} documento</numerusform>
            <numerusform>{n} documentos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} document has pages that could not be searched. The Library says which.</source>
        <comment>{n} documents have pages that could not be searched. The Library says which.</comment>
        <translation>
            <numerusform>{n} documento tiene páginas en las que no se pudo buscar. La Biblioteca indica cuáles.</numerusform>
            <numerusform>{n} documentos tienen páginas en las que no se pudo buscar. La Biblioteca indica cuáles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} document looks like a patient’s record, and gives no answers.</source>
        <comment>{n} documents look like patients’ records, and give no answers.</comment>
        <translation>
            <numerusform>{n} documento parece el expediente de un paciente y no da respuestas.</numerusform>
            <numerusform>{n} documentos parecen expedientes de pacientes y no dan respuestas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} document selected</source>
        <comment>{n} documents selected</comment>
        <translation>
            <numerusform>{n} documento seleccionado</numerusform>
            <numerusform>{n} documentos seleccionados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} document, {size}, in {file}.</source>
        <comment>{n} documents, {size}, in {file}.</comment>
        <translation>
            <numerusform>{n} documento, {size}, en {file}.</numerusform>
            <numerusform>{n} documentos, {size}, en {file}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} duplicate was merged.</source>
        <comment>{n} duplicates were merged.</comment>
        <translation>
            <numerusform>Se fusionó {n} duplicado.</numerusform>
            <numerusform>Se fusionaron {n} duplicados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} file</source>
        <comment>{n} files</comment>
        <translation>
            <numerusform>{n} archivo</numerusform>
            <numerusform>{n} archivos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} file could not be read:</source>
        <comment>{n} files could not be read:</comment>
        <translation>
            <numerusform>No se pudo leer {n} archivo:</numerusform>
            <numerusform>No se pudieron leer {n} archivos:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} file failed, and will be tried once changed.</source>
        <comment>{n} files failed, and will be tried once changed.</comment>
        <translation>
            <numerusform>{n} archivo falló; se reintentará cuando cambie.</numerusform>
            <numerusform>{n} archivos fallaron; se reintentará cuando cambien.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} file was not added:</source>
        <comment>{n} files were not added:</comment>
        <translation>
            <numerusform>No se agregó {n} archivo:</numerusform>
            <numerusform>No se agregaron {n} archivos:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} file was there already.</source>
        <comment>{n} files were there already.</comment>
        <translation>
            <numerusform>{n} archivo ya estaba allí.</numerusform>
            <numerusform>{n} archivos ya estaban allí.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} hour</source>
        <comment>{n} hours</comment>
        <translation>
            <numerusform>{n} hora</numerusform>
            <numerusform>{n} horas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} match in {documents}</source>
        <comment>{n} matches in {documents}</comment>
        <translation>
            <numerusform>{n} coincidencia en {documents}</numerusform>
            <numerusform>{n} coincidencias en {documents}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} match in {title}</source>
        <comment>{n} matches in {title}</comment>
        <translation>
            <numerusform>{n} coincidencia en {title}</numerusform>
            <numerusform>{n} coincidencias en {title}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} minute</source>
        <comment>{n} minutes</comment>
        <translation>
            <numerusform>{n} minuto</numerusform>
            <numerusform>{n} minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} miss. Open it to see why.</source>
        <comment>{n} misses. Open one to see why.</comment>
        <translation>
            <numerusform>{n} fallo. Ábralo para ver por qué.</numerusform>
            <numerusform>{n} fallos. Abra uno para ver por qué.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} month</source>
        <comment>{n} months</comment>
        <translation>
            <numerusform>{n} mes</numerusform>
            <numerusform>{n} meses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more</source>
        <comment>{n} more</comment>
        <translation>
            <numerusform>{n} más</numerusform>
            <numerusform>{n} más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more after this</source>
        <comment>{n} more after this</comment>
        <translation>
            <numerusform>{n} más después de este</numerusform>
            <numerusform>{n} más después de este</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more passage</source>
        <comment>{n} more passages</comment>
        <translation>
            <numerusform>{n} pasaje más</numerusform>
            <numerusform>{n} pasajes más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more section is not shown. Search to find it.</source>
        <comment>{n} more sections are not shown. Search to find them.</comment>
        <translation>
            <numerusform>No se muestra {n} sección más. Use la búsqueda para encontrarla.</numerusform>
            <numerusform>No se muestran {n} secciones más. Use la búsqueda para encontrarlas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} newer edition to confirm</source>
        <comment>{n} newer editions to confirm</comment>
        <translation>
            <numerusform>{n} edición nueva por confirmar</numerusform>
            <numerusform>{n} ediciones nuevas por confirmar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} not fully checked</source>
        <comment>{n} not fully checked</comment>
        <translation>
            <numerusform>{n} sin verificar del todo</numerusform>
            <numerusform>{n} sin verificar del todo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} of your highlights and notes</source>
        <comment>{n} of your highlights and notes</comment>
        <translation>
            <numerusform>{n} de sus resaltados y notas</numerusform>
            <numerusform>{n} de sus resaltados y notas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} page</source>
        <comment>{n} pages</comment>
        <translation>
            <numerusform>{n} página</numerusform>
            <numerusform>{n} páginas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} page unread</source>
        <comment>{n} pages unread</comment>
        <translation>
            <numerusform>{n} página sin leer</numerusform>
            <numerusform>{n} páginas sin leer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} paper is still being read.</source>
        <comment>{n} papers are still being read.</comment>
        <translation>
            <numerusform>Aún se está leyendo {n} artículo.</numerusform>
            <numerusform>Aún se están leyendo {n} artículos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} place hidden, {k} put back</source>
        <comment>{n} places hidden, {k} put back</comment>
        <translation>
            <numerusform>{n} fragmento oculto, repuestos: {k}</numerusform>
            <numerusform>{n} fragmentos ocultos, repuestos: {k}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} place to fill in (F3)</source>
        <comment>{n} places to fill in (F3)</comment>
        <translation>
            <numerusform>{n} campo por completar (F3)</numerusform>
            <numerusform>{n} campos por completar (F3)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} question, run on {date}</source>
        <comment>{n} questions, run on {date}</comment>
        <translation>
            <numerusform>{n} pregunta, ejecución del {date}</numerusform>
            <numerusform>{n} preguntas, ejecución del {date}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} recommendation, found by its wording. The document may make more.</source>
        <comment>{n} recommendations, found by their wording. The document may make more.</comment>
        <translation>
            <numerusform>{n} recomendación, detectada por su redacción. El documento puede contener más.</numerusform>
            <numerusform>{n} recomendaciones, detectadas por su redacción. El documento puede contener más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} sentence withheld. Why?</source>
        <comment>{n} sentences withheld. Why?</comment>
        <translation>
            <numerusform>{n} frase omitida. ¿Por qué?</numerusform>
            <numerusform>{n} frases omitidas. ¿Por qué?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} study is new or newly retracted</source>
        <comment>{n} studies are new or newly retracted</comment>
        <translation>
            <numerusform>{n} estudio nuevo o recién retractado</numerusform>
            <numerusform>{n} estudios nuevos o recién retractados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} study is new since {since}.</source>
        <comment>{n} studies are new since {since}.</comment>
        <translation>
            <numerusform>{n} estudio nuevo desde el {since}.</numerusform>
            <numerusform>{n} estudios nuevos desde el {since}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} study is on the topic.</source>
        <comment>{n} studies are on the topic.</comment>
        <translation>
            <numerusform>{n} estudio trata el tema.</numerusform>
            <numerusform>{n} estudios tratan el tema.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} study that you read has since been retracted.</source>
        <comment>{n} studies that you read have since been retracted.</comment>
        <translation>
            <numerusform>{n} estudio que usted leyó fue retractado después.</numerusform>
            <numerusform>{n} estudios que usted leyó fueron retractados después.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} test question no longer gets the right answer.</source>
        <comment>{n} test questions no longer get the right answer.</comment>
        <translation>
            <numerusform>{n} pregunta de prueba ya no obtiene la respuesta correcta.</numerusform>
            <numerusform>{n} preguntas de prueba ya no obtienen la respuesta correcta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} test question now ends in an error.</source>
        <comment>{n} test questions now end in an error.</comment>
        <translation>
            <numerusform>{n} pregunta de prueba termina ahora en error.</numerusform>
            <numerusform>{n} preguntas de prueba terminan ahora en error.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} week</source>
        <comment>{n} weeks</comment>
        <translation>
            <numerusform>{n} semana</numerusform>
            <numerusform>{n} semanas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} year</source>
        <comment>{n} years</comment>
        <translation>
            <numerusform>{n} año</numerusform>
            <numerusform>{n} años</numerusform>
        </translation>
    </message>
    <message>
        <source>{one} and {other}</source>
        <translation>{one} y {other}</translation>
    </message>
    <message>
        <source>{one} or {other}</source>
        <translation>{one} o {other}</translation>
    </message>
    <message>
        <source>{opening}. The library warns of it with {drug}.</source>
        <translation>{opening}. La biblioteca advierte de ello con {drug}.</translation>
    </message>
    <message>
        <source>{opening}. The source names it.</source>
        <translation>{opening}. La fuente nombra ese alérgeno.</translation>
    </message>
    <message>
        <source>{opening}. This answer is about {drug}, and {link}.</source>
        <translation>{opening}. Esta respuesta trata de {drug}, y {link}.</translation>
    </message>
    <message>
        <source>{opening}. This answer is about {drug}.</source>
        <translation>{opening}. Esta respuesta trata de {drug}.</translation>
    </message>
    <message>
        <source>{opening}. Vade cannot tell what it is to. Find out first.</source>
        <translation>{opening}. Vade no puede determinar a qué es. Averígüelo primero.</translation>
    </message>
    <message>
        <source>{pair}: your library advises against it.</source>
        <translation>{pair}: su biblioteca lo desaconseja.</translation>
    </message>
    <message>
        <source>{pair}: your library has a caution.</source>
        <translation>{pair}: su biblioteca tiene una precaución.</translation>
    </message>
    <message>
        <source>{pair}: {link}.</source>
        <translation>{pair}: {link}.</translation>
    </message>
    <message>
        <source>{path} exists, and is no PDF that Vade made. Choose a new name.</source>
        <translation>{path} ya existe y no es un PDF creado por Vade. Elija otro nombre.</translation>
    </message>
    <message>
        <source>{question} Add one: {facts}</source>
        <translation>{question} Añada una opción: {facts}</translation>
    </message>
    <message>
        <source>{reason} It has not been used.</source>
        <translation>{reason} Este dato no se ha usado.</translation>
    </message>
    <message>
        <source>{remark} It would be slow on this computer.</source>
        <translation>{remark} Sería lento en este equipo.</translation>
    </message>
    <message>
        <source>{role}: {term}. Remove it and ask again</source>
        <translation>{role}: {term}. Quitar y volver a preguntar</translation>
    </message>
    <message>
        <source>{size} GB</source>
        <translation>{size} GB</translation>
    </message>
    <message>
        <source>{size} MB</source>
        <translation>{size} MB</translation>
    </message>
    <message>
        <source>{size} kB</source>
        <translation>{size} kB</translation>
    </message>
    <message>
        <source>{source}, p. {page}</source>
        <translation>{source}, p. {page}</translation>
    </message>
    <message numerus="yes">
        <source>{stage} · {n} passage</source>
        <comment>{stage} · {n} passages</comment>
        <translation>
            <numerusform>{stage} · {n} pasaje</numerusform>
            <numerusform>{stage} · {n} pasajes</numerusform>
        </translation>
    </message>
    <message>
        <source>{target} is inside the library. Choose another folder, or a USB stick.</source>
        <translation>{target} está dentro de la biblioteca. Elija otra carpeta o una memoria USB.</translation>
    </message>
    <message>
        <source>{term} (carried over)</source>
        <translation>{term} (de la pregunta anterior)</translation>
    </message>
    <message>
        <source>{term} (corrected from “{typed}”)</source>
        <translation>{term} (corrección de “{typed}”)</translation>
    </message>
    <message>
        <source>{term} (from last question)</source>
        <translation>{term} (de la pregunta anterior)</translation>
    </message>
    <message>
        <source>{title} (continued)</source>
        <translation>{title} (continuación)</translation>
    </message>
    <message>
        <source>{title} cannot be had as a download of {size}: {cause}. It can be made from a larger download, of {larger}.</source>
        <translation>{title} no está disponible como descarga de {size}: {cause}. Puede crearse a partir de una descarga mayor, de {larger}.</translation>
    </message>
    <message>
        <source>{title} could not be installed: {cause}. {advice}</source>
        <translation>No se pudo instalar {title}: {cause}. {advice}</translation>
    </message>
    <message>
        <source>{topic} ({n} to read)</source>
        <translation>{topic} ({n} por leer)</translation>
    </message>
    <message numerus="yes">
        <source>{topic} · asked {n} time</source>
        <comment>{topic} · asked {n} times</comment>
        <translation>
            <numerusform>{topic} · consultado {n} vez</numerusform>
            <numerusform>{topic} · consultado {n} veces</numerusform>
        </translation>
    </message>
    <message>
        <source>{typed} is {kg} kg</source>
        <translation>{typed} = {kg} kg</translation>
    </message>
    <message>
        <source>{ways}, or import a pack that has it. Search works without it.</source>
        <translation>{ways} o importar un paquete que lo incluya. La búsqueda funciona sin él.</translation>
    </message>
    <message>
        <source>{ways}, or use a BERT-family model of your own.</source>
        <translation>{ways} o usar un modelo propio de la familia BERT.</translation>
    </message>
    <message>
        <source>{ways}{another}, or use any GGUF file. Quotes work without a writer.</source>
        <translation>{ways}{another} o usar cualquier archivo GGUF. Las citas funcionan sin redactor.</translation>
    </message>
    <message>
        <source>{weeks} weeks today</source>
        <translation>{weeks} semanas hoy</translation>
    </message>
    <message>
        <source>{weight} is not a plausible weight for this patient. Check it</source>
        <translation>{weight} no es un peso verosímil para este paciente. Compruébelo</translation>
    </message>
    <message>
        <source>{why}. Add the age to your question</source>
        <translation>{why}. Añada la edad a su pregunta</translation>
    </message>
    <message>
        <source>{words}</source>
        <comment>the source&apos;s own words within a calculation</comment>
        <translation>“{words}”</translation>
    </message>
    <message>
        <source>{words}: go to the page on {name}</source>
        <translation>{words}: ir a la página de {name}</translation>
    </message>
    <message>
        <source>{younger} to {older}</source>
        <translation>{younger} a {older}</translation>
    </message>
    <message>
        <source>“Not found” does not mean false.</source>
        <translation>“No encontrado” no significa falso.</translation>
    </message>
    <message>
        <source>“Yes” to a question with “not” can mean either. Ask it without the “not”.</source>
        <translation>“Sí” a una pregunta con “no” es ambiguo. Hágala sin el “no”.</translation>
    </message>
    <message>
        <source>“{strength}” cannot be read as the strength of this one drug. Write it as 250 mg/5 mL, 500 mg tablet or 10%.</source>
        <translation>“{strength}” no puede leerse como la concentración de este único medicamento. Escríbala como 250 mg/5 mL, 500 mg o 10%.</translation>
    </message>
    <message>
        <source>“{typed}” can be read in two ways. Give the weight in kg</source>
        <translation>“{typed}” puede leerse de dos formas. Indique el peso en kg</translation>
    </message>
    <message>
        <source>“{typed}” is misread: ignore it</source>
        <translation>“{typed}” se interpretó mal: ignorarlo</translation>
    </message>
    <message>
        <source>“{typed}” may not be the patient&apos;s weight now</source>
        <translation>“{typed}” puede no ser el peso actual del paciente</translation>
    </message>
    <message>
        <source>“{typed}” was read as {name}.</source>
        <translation>“{typed}” se entendió como {name}.</translation>
    </message>
    <message>
        <source>“{words}”</source>
        <translation>“{words}”</translation>
    </message>
    <message>
        <source>“{words}” depends on the patient&apos;s {needs}.</source>
        <translation>“{words}” depende de datos del paciente: {needs}.</translation>
    </message>
    <message>
        <source>“{words}” has a footnote, which was not found</source>
        <translation>“{words}” remite a una nota, que no se encontró</translation>
    </message>
    <message>
        <source>“{words}” is hidden already, or is not whole words of the record.</source>
        <translation>“{words}” ya está oculto o no son palabras completas del expediente.</translation>
    </message>
    <message>
        <source>“{words}” leaves it open whether this is for one dose or for a day</source>
        <translation>“{words}” no aclara si es por dosis o por día</translation>
    </message>
    <message>
        <source>“{words}” under “{column}”</source>
        <translation>“{words}” bajo “{column}”</translation>
    </message>
    <message>
        <source>“{written}” concerns {state}, which the question does not mention</source>
        <translation>“{written}” se refiere a un caso que la pregunta no menciona ({state})</translation>
    </message>
    <message>
        <source>“{written}” depends on age (“{whom}”)</source>
        <translation>“{written}” depende de la edad (“{whom}”)</translation>
    </message>
    <message>
        <source>“{written}” depends on more than the weight (“{factor}…”)</source>
        <translation>“{written}” no depende solo del peso (“{factor}…”)</translation>
    </message>
    <message>
        <source>“{written}” depends on the {measure}, which the question does not give</source>
        <translation>“{written}” depende de un dato que falta en la pregunta ({measure})</translation>
    </message>
    <message>
        <source>“{written}” gives two amounts that are not equal</source>
        <translation>“{written}” da dos cantidades que no son iguales</translation>
    </message>
    <message>
        <source>“{written}” has a gap in its number</source>
        <translation>“{written}” tiene un espacio en su número</translation>
    </message>
    <message>
        <source>“{written}” has a number that may be misprinted or misread</source>
        <translation>“{written}” tiene un número que puede estar mal impreso o mal leído</translation>
    </message>
    <message>
        <source>“{written}” has a unit that may be misread</source>
        <translation>“{written}” tiene una unidad que puede estar mal leída</translation>
    </message>
    <message>
        <source>“{written}” has two units</source>
        <translation>“{written}” tiene dos unidades</translation>
    </message>
    <message>
        <source>“{written}” in this quote is for {drug}.</source>
        <translation>En esta cita, “{written}” es para {drug}.</translation>
    </message>
    <message>
        <source>“{written}” is a range that runs backwards</source>
        <translation>“{written}” es un intervalo invertido</translation>
    </message>
    <message>
        <source>“{written}” is a threshold or a step, not a dose to give</source>
        <translation>“{written}” es un umbral o un incremento, no una dosis que administrar</translation>
    </message>
    <message>
        <source>“{written}” is above its own maximum, “{limit}”</source>
        <translation>“{written}” supera su propio máximo, “{limit}”</translation>
    </message>
    <message>
        <source>“{written}” is an extraordinary amount for each kilogram</source>
        <translation>“{written}” es una cantidad desmesurada por kilogramo</translation>
    </message>
    <message>
        <source>“{written}” is for one part of a combination, {drugs}</source>
        <translation>“{written}” es para un solo componente de una combinación, {drugs}</translation>
    </message>
    <message>
        <source>“{written}” is for {drug}</source>
        <translation>“{written}” es para {drug}</translation>
    </message>
    <message>
        <source>“{written}” is not a rate</source>
        <translation>“{written}” no es una velocidad de infusión</translation>
    </message>
    <message>
        <source>“{written}” is not for this patient (“{whom}”)</source>
        <translation>“{written}” no es para este paciente (“{whom}”)</translation>
    </message>
    <message>
        <source>“{written}” is reported here, not prescribed</source>
        <translation>“{written}” aquí se describe, no se prescribe</translation>
    </message>
    <message>
        <source>“{written}” is {given}, not {asked}</source>
        <translation>“{written}” es por {given}, no por {asked}</translation>
    </message>
    <message>
        <source>“{written}” is {given}, not {asked}.</source>
        <translation>“{written}” es por {given}, no por {asked}.</translation>
    </message>
    <message>
        <source>“{written}” may have lost a decimal point</source>
        <translation>“{written}” puede haber perdido el separador decimal</translation>
    </message>
    <message>
        <source>“{written}” may not be for this patient: “{whom}”.</source>
        <translation>“{written}” puede no ser para este paciente: “{whom}”.</translation>
    </message>
    <message>
        <source>“{written}” repeats part of its unit</source>
        <translation>“{written}” repite parte de su unidad</translation>
    </message>
    <message>
        <source>“{written}” stands in advice against a use</source>
        <translation>“{written}” figura en un pasaje que desaconseja un uso</translation>
    </message>
    <message>
        <source>“{written}” stands under a combination, {drugs}</source>
        <translation>“{written}” figura bajo una combinación, {drugs}</translation>
    </message>
    <message>
        <source>‹ All patients</source>
        <translation>‹ Pacientes</translation>
    </message>
    <message>
        <source>‹ Back to {title}</source>
        <translation>‹ Volver a {title}</translation>
    </message>
    <message>
        <source>← marked</source>
        <translation>← marcada</translation>
    </message>
    <message>
        <source>⚠ New: {miss}</source>
        <translation>⚠ Nuevo: {miss}</translation>
    </message>
</context>
</TS>
