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
        <source>2023, 2023-10 or 2023-10-16</source>
        <translation>2023, 2023-10 o 2023-10-16</translation>
    </message>
    <message>
        <source>A computer that has never been online needs the search models to answer.</source>
        <translation>Un equipo que nunca se ha conectado necesita los modelos de búsqueda para responder.</translation>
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
        <source>A filter is on, so this is from only a part of your library.</source>
        <translation>Hay un filtro activo, así que esto procede solo de una parte de su biblioteca.</translation>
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
        <source>A question, a drug or a condition</source>
        <translation>Pregunta, fármaco o afección</translation>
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
        <source>A vault that a restore replaced holds someone of the same name, with none of the same files. That may be another person, so they were left in:</source>
        <translation>Una bóveda reemplazada por una restauración contiene a alguien con el mismo nombre, sin ningún archivo en común. Puede ser otra persona, así que se dejó en:</translation>
    </message>
    <message>
        <source>A vault that a restore replaced may hold what you erased, but your passphrase does not open it. Give the passphrase that it had then. Its other patients stay.</source>
        <translation>Una bóveda reemplazada por una restauración puede contener lo que usted borró, pero su frase secreta no la abre. Escriba la que tenía entonces. Sus demás pacientes se conservan.</translation>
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
        <source>Allergy</source>
        <translation>Alergia</translation>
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
        <source>Also install its models ({size})</source>
        <translation>Instalar también sus modelos ({size})</translation>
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
        <source>Another entry disagrees</source>
        <translation>Otra entrada discrepa</translation>
    </message>
    <message>
        <source>Another source</source>
        <translation>Otra fuente</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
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
        <source>Both lists together</source>
        <translation>Ambas listas juntas</translation>
    </message>
    <message>
        <source>CSV, for a spreadsheet</source>
        <translation>CSV, para hoja de cálculo</translation>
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
        <source>Checked sentences</source>
        <translation>Frases verificadas</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Verificando</translation>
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
        <source>Contradicted</source>
        <translation>Contradicho</translation>
    </message>
    <message>
        <source>Contraindication</source>
        <translation>Contraindicación</translation>
    </message>
    <message>
        <source>Contraindications and cautions</source>
        <translation>Contraindicaciones y precauciones</translation>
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
        <source>Day and month could be either way round in {files}: {shown} may mean {other}.</source>
        <translation>El día y el mes podrían estar invertidos en {files}: {shown} puede significar {other}.</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Decidir</translation>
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
        <source>Draft</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Drafted from the record by rules, which can miss things. Read all of it. A saved file is not encrypted.</source>
        <translation>Preparada a partir del expediente con reglas, que pueden omitir datos. Léala completa. Un archivo guardado no está cifrado.</translation>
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
        <source>First section</source>
        <translation>Primera sección</translation>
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
        <source>Found in {seconds} s</source>
        <translation>Encontrado en {seconds} s</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Francés</translation>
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
        <source>General</source>
        <translation>General</translation>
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
        <source>Guideline</source>
        <translation>Guía clínica</translation>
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
        <source>Highlight it (H)</source>
        <translation>Resaltar (H)</translation>
    </message>
    <message>
        <source>Highlight {number}</source>
        <translation>Resaltado {number}</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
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
        <source>Indication</source>
        <translation>Indicación</translation>
    </message>
    <message>
        <source>Install from a folder…</source>
        <translation>Instalar desde carpeta…</translation>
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
        <source>Is the {name} still {value}?</source>
        <translation>¿Sigue siendo {value} ({name})?</translation>
    </message>
    <message>
        <source>Is this right or wrong?…</source>
        <translation>¿Es correcta o no?…</translation>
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
        <source>It does not say whom this dose is for.</source>
        <translation>No indica para quién es esta dosis.</translation>
    </message>
    <message>
        <source>It has no headings.</source>
        <translation>No tiene encabezados.</translation>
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
        <source>It holds {what}, so it gives no answers and stays out of packs until you decide. Once it is in Patients, it is erased from the library.</source>
        <translation>Contiene {what}, así que no da respuestas y queda fuera de los paquetes hasta que usted decida. Una vez en Pacientes, se borra de la biblioteca.</translation>
    </message>
    <message>
        <source>It is not in the library, so Vade should say so</source>
        <translation>No está en la biblioteca: Vade debe decirlo</translation>
    </message>
    <message numerus="yes">
        <source>It is {n} file.</source>
        <comment>It is split into {n} files. Keep them in one folder.</comment>
        <translation>
            <numerusform>Es {n} archivo.</numerusform>
            <numerusform>Se divide en {n} archivos. Guárdelos en una misma carpeta.</numerusform>
        </translation>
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
        <source>It takes the place of your documents, history and settings.</source>
        <translation>Reemplaza sus documentos, su historial y sus ajustes.</translation>
    </message>
    <message>
        <source>It was kept out of the library, which is not encrypted and can be shared.</source>
        <translation>Se dejó fuera de la biblioteca, que no está cifrada y puede compartirse.</translation>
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
        <source>It will be read again.</source>
        <translation>Se volverá a leer.</translation>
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
        <source>Its quote went when the source was erased from your library.</source>
        <translation>Su cita desapareció al borrar la fuente de la biblioteca.</translation>
    </message>
    <message>
        <source>Its sources have been erased from your library.</source>
        <translation>Sus fuentes se borraron de la biblioteca.</translation>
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
        <source>Key</source>
        <translation>Clave</translation>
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
        <source>Looking for doses, timings, thresholds and drugs…</source>
        <translation>Buscando dosis, tiempos, umbrales y medicamentos…</translation>
    </message>
    <message>
        <source>Looking for identifiers…</source>
        <translation>Buscando identificadores…</translation>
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
        <source>Match {number}</source>
        <translation>Coincidencia {number}</translation>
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
        <source>Medicine</source>
        <translation>Medicamento</translation>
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
        <source>Mentions the topic in passing</source>
        <translation>Menciona el tema de pasada</translation>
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
        <source>No bookmarks yet</source>
        <translation>Aún no hay marcadores</translation>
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
        <source>No passage of the record answers this.</source>
        <translation>Ningún pasaje del expediente responde a esto.</translation>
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
        <source>No test questions</source>
        <translation>No hay preguntas de prueba</translation>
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
        <source>None yet. Make one in the Library.</source>
        <translation>Aún no hay. Cree una en la Biblioteca.</translation>
    </message>
    <message>
        <source>Not allergic to {allergy}</source>
        <translation>Sin alergia a {allergy}</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>No encontrado</translation>
    </message>
    <message>
        <source>Not fully read</source>
        <translation>Lectura incompleta</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>No instalado</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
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
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Note for {name}</source>
        <translation>Nota de {name}</translation>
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
        <source>Nothing was printed, as there are no such pages.</source>
        <translation>No se imprimió nada, porque esas páginas no existen.</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>No se restauró nada</translation>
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
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>PMID</source>
        <translation>PMID</translation>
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
        <source>Patients</source>
        <translation>Pacientes</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Gráfico</translation>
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
        <source>RETRACTED</source>
        <translation>RETRACTADO</translation>
    </message>
    <message>
        <source>RIS, for a reference manager</source>
        <translation>RIS, para gestor de referencias</translation>
    </message>
    <message>
        <source>ROUGE-L</source>
        <translation>ROUGE-L</translation>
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
        <source>Read closely beside the question</source>
        <translation>Leído en detalle junto a la pregunta</translation>
    </message>
    <message>
        <source>Read from a scan</source>
        <translation>Leído de un escaneo</translation>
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
        <source>Reading failed</source>
        <translation>Error de lectura</translation>
    </message>
    <message>
        <source>Reading is paused. Some documents give no answers yet, or use old readings.</source>
        <translation>La lectura está en pausa. Algunos documentos aún no dan respuestas o usan lecturas antiguas.</translation>
    </message>
    <message>
        <source>Reading the record…</source>
        <translation>Leyendo el expediente…</translation>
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
        <source>Right passage</source>
        <translation>Pasaje correcto</translation>
    </message>
    <message>
        <source>Right sections</source>
        <translation>Secciones correctas</translation>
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
        <source>Section {number}</source>
        <translation>Sección {number}</translation>
    </message>
    <message>
        <source>See also:</source>
        <translation>Vea también:</translation>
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
        <source>Shares rare words with the question</source>
        <translation>Comparte palabras poco comunes con la pregunta</translation>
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
        <source>Speed over time</source>
        <translation>Evolución de la velocidad</translation>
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
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Superseded</source>
        <translation>Reemplazado</translation>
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
        <source>Systematic review</source>
        <translation>Revisión sistemática</translation>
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
        <source>That did not work</source>
        <translation>No funcionó</translation>
    </message>
    <message>
        <source>That is the cap, so others may be on the topic too: narrow it or add filters.</source>
        <translation>Ese es el límite, así que otros también pueden tratar el tema: acótelo o agregue filtros.</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>La respuesta</translation>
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
        <source>The correct passage</source>
        <translation>El pasaje correcto</translation>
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
        <source>The letter</source>
        <translation>La carta</translation>
    </message>
    <message>
        <source>The library is backed up</source>
        <translation>Se creó la copia de la biblioteca</translation>
    </message>
    <message>
        <source>The library is restored</source>
        <translation>Se restauró la biblioteca</translation>
    </message>
    <message>
        <source>The library was restored</source>
        <translation>Se restauró la biblioteca</translation>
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
        <source>The medicines have not been checked.</source>
        <translation>Los medicamentos no se han verificado.</translation>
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
        <source>The next is due in {interval}.</source>
        <translation>La próxima toca en {interval}.</translation>
    </message>
    <message>
        <source>The note</source>
        <translation>La nota</translation>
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
        <source>The passphrase has been changed.</source>
        <translation>Se cambió la frase secreta.</translation>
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
        <source>The question has changed since. Weigh the options again.</source>
        <translation>La pregunta cambió desde entonces. Evalúe de nuevo las opciones.</translation>
    </message>
    <message>
        <source>The question, as you would ask it</source>
        <translation>La pregunta, como usted la haría</translation>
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
        <source>The scan</source>
        <translation>El escaneo</translation>
    </message>
    <message>
        <source>The search models ({size})</source>
        <translation>Los modelos de búsqueda ({size})</translation>
    </message>
    <message>
        <source>The selected words</source>
        <translation>Las palabras seleccionadas</translation>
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
        <source>The translations were made by a model, and no clinician has reviewed them. Quotes are never translated.</source>
        <translation>Las traducciones las hizo un modelo y ningún profesional clínico las ha revisado. Las citas nunca se traducen.</translation>
    </message>
    <message>
        <source>The two passphrases differ. Type them again.</source>
        <translation>Las dos frases secretas no coinciden. Escríbalas de nuevo.</translation>
    </message>
    <message>
        <source>The vault is locked</source>
        <translation>La bóveda está bloqueada</translation>
    </message>
    <message>
        <source>The vault was changed elsewhere. Unlock it again.</source>
        <translation>La bóveda se modificó en otro lugar. Desbloquéela de nuevo.</translation>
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
        <source>These are the abstracts’ own words: click any to see them in their source. Level 1 is the strongest design.</source>
        <translation>Son las palabras de los propios resúmenes: haga clic para verlas en su fuente. El nivel 1 es el diseño más sólido.</translation>
    </message>
    <message>
        <source>These are the passages that Vade weighed, best first. Open one in the final order to see what counted for it (+) and against it (−). A weight is no measure of whether the advice is right.</source>
        <translation>Estos son los pasajes que Vade valoró, los mejores primero. Abra uno del orden final para ver qué contó a favor (+) y en contra (−). El peso no indica si la recomendación es correcta.</translation>
    </message>
    <message>
        <source>These give no answers, but saved answers still open them.</source>
        <translation>No dan respuestas, pero las respuestas guardadas aún los abren.</translation>
    </message>
    <message>
        <source>They find and order the sections, and the usual ones suit most libraries. Any BERT-family model can take their place. Your library is then indexed again, and you can keep asking.</source>
        <translation>Encuentran y ordenan las secciones, y los habituales sirven para casi toda biblioteca. Cualquier modelo de la familia BERT puede sustituirlos. Su biblioteca se indexa entonces de nuevo, y puede seguir preguntando.</translation>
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
        <source>This is said of its class: {name}.</source>
        <translation>Esto se dice de su clase: {name}.</translation>
    </message>
    <message>
        <source>This is your unfinished letter, without anything added to the record since. For a new draft, close and discard it.</source>
        <translation>Esta es su carta sin terminar, sin lo agregado al expediente desde entonces. Para un borrador nuevo, ciérrela y descártela.</translation>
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
        <source>This supports it</source>
        <translation>Esto lo respalda</translation>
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
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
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
        <source>Type or paste a note (Ctrl+N)</source>
        <translation>Escribir o pegar una nota (Ctrl+N)</translation>
    </message>
    <message>
        <source>Type or paste it. It is encrypted with the rest of the record. If it gives no date of its own, it is dated today.</source>
        <translation>Escríbala o péguela. Se cifra con el resto del expediente. Si no indica una fecha, lleva la de hoy.</translation>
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
        <source>Under another heading</source>
        <translation>Bajo otro encabezado</translation>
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
        <source>Vade checks a pack for damage, but cannot tell who made it. Import only from someone you trust.</source>
        <translation>Vade comprueba que un paquete no esté dañado, pero no puede saber quién lo creó. Importe solo de alguien de confianza.</translation>
    </message>
    <message>
        <source>Vade does not put the right answer first.</source>
        <translation>Vade no pone primero la respuesta correcta.</translation>
    </message>
    <message>
        <source>Vade fetches no papers. Drop exports from PubMed, Embase, Cochrane or Zotero (RIS, nbib, XML, BibTeX), or the papers’ PDFs, on this window.</source>
        <translation>Vade no descarga artículos. Suelte en esta ventana exportaciones de PubMed, Embase, Cochrane o Zotero (RIS, nbib, XML, BibTeX), o los PDF de los artículos.</translation>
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
        <source>Vade is a reference tool, not a medical device, and has not been clinically validated. It can miss an answer or quote the wrong passage, so read each quote in its source before you act on it. It is tuned for English documents.</source>
        <translation>Vade es una herramienta de consulta, no un dispositivo médico, y no ha sido validado clínicamente. Puede pasar por alto una respuesta o citar el pasaje equivocado: lea cada cita en su fuente antes de actuar. Está optimizado para documentos en inglés.</translation>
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
        <source>What is today’s date?</source>
        <translation>¿Qué fecha es hoy?</translation>
    </message>
    <message>
        <source>What was here is kept in {folder} until the bin is emptied.</source>
        <translation>Lo que había aquí se conserva en {folder} hasta que se vacíe la papelera.</translation>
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
        <source>Withdrawn</source>
        <translation>Retirado</translation>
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
        <source>Your library does not change until the backup has been checked.</source>
        <translation>Su biblioteca no cambia hasta que se haya verificado la copia.</translation>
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
        <source>Your test questions</source>
        <translation>Sus preguntas de prueba</translation>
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
        <source>born {date}</source>
        <translation>nació: {date}</translation>
    </message>
    <message>
        <source>comparison</source>
        <translation>comparación</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>confirmado</translation>
    </message>
    <message>
        <source>current and superseded editions</source>
        <translation>ediciones vigentes y reemplazadas</translation>
    </message>
    <message>
        <source>died {date}</source>
        <translation>falleció: {date}</translation>
    </message>
    <message>
        <source>dose</source>
        <translation>dosis</translation>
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
        <source>from {year}</source>
        <translation>desde {year}</translation>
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
        <source>left as it is</source>
        <translation>se deja igual</translation>
    </message>
    <message>
        <source>literature</source>
        <translation>literatura</translation>
    </message>
    <message>
        <source>llama-server, Ollama or another OpenAI-compatible server that you run.</source>
        <translation>llama-server, Ollama u otro servidor compatible con OpenAI que usted administre.</translation>
    </message>
    <message>
        <source>localhost:8080, or localhost:11434 for Ollama</source>
        <translation>localhost:8080, o localhost:11434 para Ollama</translation>
    </message>
    <message>
        <source>male</source>
        <translation>sexo masculino</translation>
    </message>
    <message>
        <source>named {name} in the files</source>
        <translation>figura como {name} en los archivos</translation>
    </message>
    <message>
        <source>not {term}</source>
        <translation>no: {term}</translation>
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
        <source>or {words}</source>
        <translation>o {words}</translation>
    </message>
    <message>
        <source>p. {page}</source>
        <translation>p. {page}</translation>
    </message>
    <message>
        <source>p. {page} of {file}</source>
        <translation>p. {page} de {file}</translation>
    </message>
    <message>
        <source>read from a scan</source>
        <translation>leído de un escaneo</translation>
    </message>
    <message>
        <source>recommended</source>
        <translation>recomendado</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>rechazado</translation>
    </message>
    <message>
        <source>side effects</source>
        <translation>efectos adversos</translation>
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
        <source>suggested</source>
        <translation>sugerido</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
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
        <source>up to {year}</source>
        <translation>hasta {year}</translation>
    </message>
    <message>
        <source>what to do</source>
        <translation>qué hacer</translation>
    </message>
    <message>
        <source>{age} in a note ({date})</source>
        <translation>{age} en una nota ({date})</translation>
    </message>
    <message>
        <source>{file} looks like one patient’s record.</source>
        <translation>{file} parece el expediente de un paciente.</translation>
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
        <source>{level} · {name}, or stronger</source>
        <translation>{level} · {name}, o más sólido</translation>
    </message>
    <message>
        <source>{licence}. Free software, with no warranty.</source>
        <translation>{licence}. Software libre, sin garantía.</translation>
    </message>
    <message>
        <source>{line}, {place}. Open it in {file}</source>
        <translation>{line}, {place}. Abrir en {file}</translation>
    </message>
    <message>
        <source>{name} has been erased or read again since.</source>
        <translation>{name} se borró o se volvió a leer desde entonces.</translation>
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
        <source>{n} year</source>
        <comment>{n} years</comment>
        <translation>
            <numerusform>{n} año</numerusform>
            <numerusform>{n} años</numerusform>
        </translation>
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
        <source>{term} (corrected from “{typed}”)</source>
        <translation>{term} (corrección de “{typed}”)</translation>
    </message>
    <message>
        <source>{term} (from last question)</source>
        <translation>{term} (de la pregunta anterior)</translation>
    </message>
    <message>
        <source>{topic} (silent)</source>
        <translation>{topic} (sin datos)</translation>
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
        <source>{words}: go to the page on {name}</source>
        <translation>{words}: ir a la página de {name}</translation>
    </message>
    <message>
        <source>{younger} to {older}</source>
        <translation>{younger} a {older}</translation>
    </message>
    <message>
        <source>“{typed}” is misread: ignore it</source>
        <translation>“{typed}” se interpretó mal: ignorarlo</translation>
    </message>
    <message>
        <source>“{typed}” was read as {name}.</source>
        <translation>“{typed}” se entendió como {name}.</translation>
    </message>
    <message>
        <source>“{words}” is hidden already, or is not whole words of the record.</source>
        <translation>“{words}” ya está oculto o no son palabras completas del expediente.</translation>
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
        <source>⚠ New: {miss}</source>
        <translation>⚠ Nuevo: {miss}</translation>
    </message>
</context>
</TS>
