<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name></name>
    <message numerus="yes">
        <source> and {n} more</source>
        <comment> and {n} more</comment>
        <translation>
            <numerusform> e mais {n}</numerusform>
            <numerusform> e mais {n}</numerusform>
        </translation>
    </message>
    <message>
        <source> or </source>
        <translation> ou </translation>
    </message>
    <message>
        <source>(A figure&apos;s words follow, without their arrows. See the page.)</source>
        <translation>(Segue o texto de uma figura, sem as setas. Veja a página.)</translation>
    </message>
    <message>
        <source>(Read by OCR: check the page.)</source>
        <translation>(Lido por OCR: confira a página.)</translation>
    </message>
    <message>
        <source>(The marked line is under: {unseen})</source>
        <translation>(A linha marcada está sob: {unseen})</translation>
    </message>
    <message>
        <source>(The section begins earlier.)</source>
        <translation>(A seção começa antes.)</translation>
    </message>
    <message>
        <source>(The section goes on.)</source>
        <translation>(A seção continua.)</translation>
    </message>
    <message>
        <source>(read by OCR: check the page)</source>
        <translation>(lido por OCR: confira a página)</translation>
    </message>
    <message>
        <source>({amount} mg/mL, as weight in volume)</source>
        <translation>({amount} mg/mL, em peso/volume)</translation>
    </message>
    <message>
        <source>, choose the writer {others}</source>
        <translation>, escolher o redator {others}</translation>
    </message>
    <message>
        <source>, no dose in this entry</source>
        <translation>, sem dose neste registro</translation>
    </message>
    <message>
        <source>, read from a scan</source>
        <translation>, lido de uma digitalização</translation>
    </message>
    <message>
        <source>. The files are about {name}.</source>
        <translation>. Os arquivos tratam de {name}.</translation>
    </message>
    <message>
        <source>. The record also gives {values}</source>
        <translation>. O prontuário também dá {values}</translation>
    </message>
    <message>
        <source>. The record disagrees: “{words}” ({day})</source>
        <translation>. O prontuário se contradiz: “{words}” ({day})</translation>
    </message>
    <message>
        <source>/day</source>
        <translation>/dia</translation>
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
        <translation>2023, 2023-10 ou 2023-10-16</translation>
    </message>
    <message>
        <source>A collection needs a name.</source>
        <translation>Uma coleção precisa de um nome.</translation>
    </message>
    <message>
        <source>A computer that has never been online needs the search models to answer.</source>
        <translation>Um computador que nunca teve internet precisa dos modelos de pesquisa para responder.</translation>
    </message>
    <message>
        <source>A contraindication for {drug} names {trait}{page}: read it first.</source>
        <translation>Uma contraindicação de {drug} menciona “{trait}”{page}: leia-a primeiro.</translation>
    </message>
    <message>
        <source>A document that lacks a year, type or level is left out by a filter on it.</source>
        <translation>Um documento sem ano, tipo ou nível fica de fora ao filtrar por esse dado.</translation>
    </message>
    <message>
        <source>A fact of the case</source>
        <translation>Um dado do caso</translation>
    </message>
    <message>
        <source>A figure’s words follow, without their arrows. See the page.</source>
        <translation>Segue o texto de uma figura, sem as setas. Veja a página.</translation>
    </message>
    <message>
        <source>A filter is on, so this is from only a part of your library.</source>
        <translation>Há um filtro ativo, por isso isto vem só de parte da sua biblioteca.</translation>
    </message>
    <message>
        <source>A filter was on, so this is from only a part of your library.</source>
        <translation>Havia um filtro ativo, por isso isto vem só de uma parte da sua biblioteca.</translation>
    </message>
    <message>
        <source>A follow-up, a question or a drug</source>
        <translation>Detalhe, pergunta ou fármaco</translation>
    </message>
    <message>
        <source>A further model improves search in French, Spanish and Portuguese.</source>
        <translation>Um modelo adicional melhora a pesquisa em francês, espanhol e português.</translation>
    </message>
    <message>
        <source>A larger, slower model for 4 cores and 8 GB of memory. Not yet measured with Vade.</source>
        <translation>Um modelo maior e mais lento, para 4 núcleos e 8 GB de memória. Ainda não avaliado com o Vade.</translation>
    </message>
    <message>
        <source>A later note may give another: “{words}”</source>
        <translation>Uma nota posterior pode dar outro: “{words}”</translation>
    </message>
    <message>
        <source>A lost passphrase cannot be recovered, by you or by anyone else, and the records are lost with it. Use four or more unrelated words: one that is easy to guess is refused.</source>
        <translation>Uma frase secreta perdida não pode ser recuperada, nem por você nem por ninguém, e os prontuários se perdem com ela. Use quatro ou mais palavras sem relação: uma frase fácil de adivinhar é recusada.</translation>
    </message>
    <message>
        <source>A namesake was left</source>
        <translation>Um homônimo foi mantido</translation>
    </message>
    <message>
        <source>A new patient will be created.</source>
        <translation>Será criado um novo paciente.</translation>
    </message>
    <message>
        <source>A newer edition was recognised</source>
        <translation>Foi reconhecida uma edição mais recente</translation>
    </message>
    <message>
        <source>A note for the reviewer. Leave out patients’ names.</source>
        <translation>Uma nota para o revisor. Sem nomes de pacientes.</translation>
    </message>
    <message>
        <source>A pack carries documents to another computer, ready to answer. It never holds your history, settings or patients.</source>
        <translation>Um pacote leva documentos a outro computador, prontos para responder. Nunca contém seu histórico, suas configurações nem seus pacientes.</translation>
    </message>
    <message>
        <source>A question needs 2 to {most} options, and this has {count}.</source>
        <translation>Uma pergunta precisa de 2 a {most} opções, e esta tem {count}.</translation>
    </message>
    <message>
        <source>A question, a drug or a condition</source>
        <translation>Pergunta, fármaco ou doença</translation>
    </message>
    <message>
        <source>A source below is in {sources}, which Vade can search but cannot read clinically, so nothing is marked or calculated. Read the source itself.</source>
        <translation>Uma fonte abaixo está em {sources}. O Vade pode pesquisar nela, mas não interpretá-la clinicamente: nada é marcado nem calculado. Leia a própria fonte.</translation>
    </message>
    <message>
        <source>A source’s pages have a zoom of their own.</source>
        <translation>As páginas de uma fonte têm zoom próprio.</translation>
    </message>
    <message>
        <source>A test question is one whose right answer you know. Write those that matter most in your clinic, or make them from marked answers.</source>
        <translation>Uma pergunta de teste é aquela cuja resposta correta você conhece. Escreva as que mais importam no seu serviço ou crie-as a partir de respostas avaliadas.</translation>
    </message>
    <message>
        <source>A topic has at most {most} characters. Name only its subject.</source>
        <translation>Um tema tem no máximo {most} caracteres. Indique só o essencial.</translation>
    </message>
    <message>
        <source>A topic needs a subject, such as “zinc for diarrhoea in children”.</source>
        <translation>É preciso um tema, como “zinco para diarreia em crianças”.</translation>
    </message>
    <message>
        <source>A vault that a restore replaced holds someone of the same name, with none of the same files. That may be another person, so they were left in:</source>
        <translation>Um cofre substituído por uma restauração contém alguém com o mesmo nome, sem nenhum arquivo em comum. Pode ser outra pessoa, por isso foi mantida em:</translation>
    </message>
    <message>
        <source>A vault that a restore replaced may hold what you erased, but your passphrase does not open it. Give the passphrase that it had then. Its other patients stay.</source>
        <translation>Um cofre substituído por uma restauração pode conter o que você apagou, mas sua frase secreta não o abre. Informe a que ele tinha na época. Os outros pacientes são mantidos.</translation>
    </message>
    <message>
        <source>A warning for {drug} names {trait}{page}: read it first.</source>
        <translation>Uma advertência sobre {drug} menciona “{trait}”{page}: leia-a primeiro.</translation>
    </message>
    <message>
        <source>About Vade</source>
        <translation>Sobre o Vade</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceitar</translation>
    </message>
    <message>
        <source>Accept these results as the new normal</source>
        <translation>Aceitar estes resultados como nova referência</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Add a fact</source>
        <translation>Adicionar um dado</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Adicionar uma pasta</translation>
    </message>
    <message>
        <source>Add a folder (Ctrl+Shift+O)</source>
        <translation>Adicionar uma pasta (Ctrl+Shift+O)</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Adicionar uma nota</translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation>Adicionar uma nota…</translation>
    </message>
    <message>
        <source>Add a patient</source>
        <translation>Adicionar um paciente</translation>
    </message>
    <message>
        <source>Add a patient and type or paste a note, or drop their files (text, Word, PDF or FHIR) on this screen. They go into the encrypted vault, never into your library.</source>
        <translation>Adicione um paciente e digite ou cole uma nota, ou solte os arquivos dele (texto, Word, PDF ou FHIR) nesta tela. Eles vão para o cofre criptografado, nunca para a sua biblioteca.</translation>
    </message>
    <message>
        <source>Add anyway</source>
        <translation>Adicionar mesmo assim</translation>
    </message>
    <message>
        <source>Add as a teaching case…</source>
        <translation>Adicionar como caso didático…</translation>
    </message>
    <message>
        <source>Add documents…</source>
        <translation>Adicionar documentos…</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>Adicionar arquivos</translation>
    </message>
    <message>
        <source>Add files (Ctrl+O)</source>
        <translation>Adicionar arquivos (Ctrl+O)</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Adicionar arquivos…</translation>
    </message>
    <message>
        <source>Add folder…</source>
        <translation>Adicionar pasta…</translation>
    </message>
    <message>
        <source>Add it to their own record, unless it is the same person.</source>
        <translation>Adicione-o ao prontuário dessa pessoa, a menos que seja a mesma.</translation>
    </message>
    <message>
        <source>Add one in your computer’s settings, or save a PDF and print that elsewhere.</source>
        <translation>Adicione uma nas configurações do computador, ou salve um PDF e imprima-o em outro lugar.</translation>
    </message>
    <message>
        <source>Add patient (Ctrl+N)</source>
        <translation>Adicionar paciente (Ctrl+N)</translation>
    </message>
    <message>
        <source>Add patient…</source>
        <translation>Adicionar paciente…</translation>
    </message>
    <message>
        <source>Add these to the record of {name}, though they give another name or date of birth? Their weights, allergies and medicines will count as this patient’s.

{files}</source>
        <translation>Adicioná-los ao prontuário de {name}, embora tragam outro nome ou outra data de nascimento? Os pesos, alergias e medicamentos contarão como deste paciente.

{files}</translation>
    </message>
    <message>
        <source>Add to the vault</source>
        <translation>Adicionar ao cofre</translation>
    </message>
    <message>
        <source>Add your first patient…</source>
        <translation>Adicionar o primeiro paciente…</translation>
    </message>
    <message numerus="yes">
        <source>Add {n} card</source>
        <comment>Add {n} cards</comment>
        <translation>
            <numerusform>Adicionar {n} cartão</numerusform>
            <numerusform>Adicionar {n} cartões</numerusform>
        </translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Adicionado</translation>
    </message>
    <message numerus="yes">
        <source>Added {n} document</source>
        <comment>Added {n} documents</comment>
        <translation>
            <numerusform>{n} documento adicionado</numerusform>
            <numerusform>{n} documentos adicionados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added {n} file to the vault.</source>
        <comment>Added {n} files to the vault.</comment>
        <translation>
            <numerusform>{n} arquivo adicionado ao cofre.</numerusform>
            <numerusform>{n} arquivos adicionados ao cofre.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added {n} file.</source>
        <comment>Added {n} files.</comment>
        <translation>
            <numerusform>{n} arquivo adicionado.</numerusform>
            <numerusform>{n} arquivos adicionados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Adding documents</source>
        <translation>Adicionando documentos</translation>
    </message>
    <message>
        <source>Adding from watched folders</source>
        <translation>Adicionando das pastas monitoradas</translation>
    </message>
    <message>
        <source>Adding the sample</source>
        <translation>Adicionando o exemplo</translation>
    </message>
    <message>
        <source>Adding to the vault</source>
        <translation>Adicionando ao cofre</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Endereço</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Adicionar…</translation>
    </message>
    <message>
        <source>Adult dose</source>
        <translation>Dose em adultos</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avançado</translation>
    </message>
    <message>
        <source>Adverse effects</source>
        <translation>Efeitos adversos</translation>
    </message>
    <message>
        <source>Advice against</source>
        <translation>Desaconselhado</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>Age not in the record</source>
        <translation>A idade não consta no prontuário</translation>
    </message>
    <message>
        <source>Age: {age} ({day})</source>
        <translation>Idade: {age} ({day})</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tudo</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Todos os cartões</translation>
    </message>
    <message>
        <source>All changes</source>
        <translation>Todas as alterações</translation>
    </message>
    <message>
        <source>All documents</source>
        <translation>Todos os documentos</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>All patients (Alt+Left)</source>
        <translation>Todos os pacientes (Alt+Esquerda)</translation>
    </message>
    <message>
        <source>All questions</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>All studies</source>
        <translation>Todos os estudos</translation>
    </message>
    <message>
        <source>All under “{heading}”</source>
        <translation>Tudo sob “{heading}”</translation>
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
        <translation>Alergia no prontuário: {name}</translation>
    </message>
    <message>
        <source>Allergy: {allergy}</source>
        <translation>Alergia: {allergy}</translation>
    </message>
    <message>
        <source>Allow this other computer</source>
        <translation>Permitir este outro computador</translation>
    </message>
    <message>
        <source>Already a card: {words}</source>
        <translation>Já é um cartão: {words}</translation>
    </message>
    <message>
        <source>Also</source>
        <translation>Também</translation>
    </message>
    <message>
        <source>Also found; not the answer</source>
        <translation>Também encontrado; não é a resposta</translation>
    </message>
    <message>
        <source>Also install its models ({size})</source>
        <translation>Instalar também os modelos ({size})</translation>
    </message>
    <message>
        <source>Also keep to the limit {words}.</source>
        <translation>Respeite também o limite {words}.</translation>
    </message>
    <message>
        <source>Also:</source>
        <translation>Também:</translation>
    </message>
    <message>
        <source>Amharic</source>
        <translation>amárico</translation>
    </message>
    <message>
        <source>An earlier Vade read it, and may have taken in struck or hidden text.</source>
        <translation>Foi lido por uma versão anterior do Vade, que pode ter incluído texto riscado ou oculto.</translation>
    </message>
    <message>
        <source>Anki decks</source>
        <translation>Baralhos do Anki</translation>
    </message>
    <message>
        <source>Another Vade is adding to the library in {folder}. Wait for it to finish, or close it. You can search and ask meanwhile.</source>
        <translation>Outro Vade está adicionando documentos à biblioteca em {folder}. Espere que termine ou feche-o. Enquanto isso, você pode pesquisar e perguntar.</translation>
    </message>
    <message>
        <source>Another entry disagrees</source>
        <translation>Outro registro diverge</translation>
    </message>
    <message>
        <source>Another source</source>
        <translation>Outra fonte</translation>
    </message>
    <message>
        <source>Another source in the library warns of it with {drug}.</source>
        <translation>Outra fonte da biblioteca adverte sobre o seu uso com {drug}.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Resposta</translation>
    </message>
    <message>
        <source>Answered with a wrong quote</source>
        <translation>Respondida com citação errada</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respostas</translation>
    </message>
    <message>
        <source>Answers from your own documents, offline.</source>
        <translation>Respostas dos seus próprios documentos, sem internet.</translation>
    </message>
    <message>
        <source>Answers now come from the newer one. {why}</source>
        <translation>As respostas agora vêm da mais recente. {why}</translation>
    </message>
    <message>
        <source>Answers over time</source>
        <translation>Evolução das respostas</translation>
    </message>
    <message>
        <source>Answers that you mark wrong or unsafe in Ask (Ctrl+M) wait here.</source>
        <translation>As respostas que você marcar como erradas ou perigosas em Perguntar (Ctrl+M) ficam aqui.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aparência</translation>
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
        <translation>Definido na Biblioteca</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Perguntar</translation>
    </message>
    <message>
        <source>Ask about this patient</source>
        <translation>Perguntar sobre este paciente</translation>
    </message>
    <message>
        <source>Ask about {name}</source>
        <translation>Pergunte sobre {name}</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>Perguntar de novo</translation>
    </message>
    <message>
        <source>Ask for this patient</source>
        <translation>Perguntar para este paciente</translation>
    </message>
    <message>
        <source>Ask questions of this document alone (Ctrl+K)</source>
        <translation>Perguntar só a este documento (Ctrl+K)</translation>
    </message>
    <message>
        <source>Ask this document</source>
        <translation>Perguntar a este documento</translation>
    </message>
    <message>
        <source>Ask without naming it to search your other sources.</source>
        <translation>Pergunte sem nomeá-la para pesquisar nas outras fontes.</translation>
    </message>
    <message numerus="yes">
        <source>Ask your {n} document</source>
        <comment>Ask your {n} documents</comment>
        <translation>
            <numerusform>Pergunte a {n} documento</numerusform>
            <numerusform>Pergunte aos seus {n} documentos</numerusform>
        </translation>
    </message>
    <message>
        <source>Asked again just now, it is handled rightly.</source>
        <translation>Feita de novo agora, a pergunta é tratada corretamente.</translation>
    </message>
    <message>
        <source>Asked as: {question}</source>
        <translation>Perguntado como: {question}</translation>
    </message>
    <message>
        <source>Asking for: {what}. Change it</source>
        <translation>Pergunta sobre: {what}. Alterar</translation>
    </message>
    <message>
        <source>Asking it again…</source>
        <translation>Perguntando de novo…</translation>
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
        <translation>Voltar (Alt+Esquerda)</translation>
    </message>
    <message>
        <source>Back to documents</source>
        <translation>Voltar aos documentos</translation>
    </message>
    <message>
        <source>Back to the highlight (Ctrl+J)</source>
        <translation>Voltar ao destaque (Ctrl+J)</translation>
    </message>
    <message>
        <source>Back up the library…</source>
        <translation>Fazer backup da biblioteca…</translation>
    </message>
    <message>
        <source>Backed up, but not the patients</source>
        <translation>Backup feito, mas sem os pacientes</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Fazendo backup</translation>
    </message>
    <message>
        <source>Backups made before now still open with the old passphrase.</source>
        <translation>Os backups já feitos continuam abrindo com a frase secreta antiga.</translation>
    </message>
    <message>
        <source>Begins earlier: open there</source>
        <translation>Começa antes: abrir ali</translation>
    </message>
    <message>
        <source>Bengali</source>
        <translation>bengali</translation>
    </message>
    <message>
        <source>Beside the document</source>
        <translation>Ao lado do documento</translation>
    </message>
    <message>
        <source>Best supported: {label}. {text}</source>
        <translation>A mais sustentada: {label}. {text}</translation>
    </message>
    <message>
        <source>Bin</source>
        <translation>Lixeira</translation>
    </message>
    <message>
        <source>Bin ({n})</source>
        <translation>Lixeira ({n})</translation>
    </message>
    <message>
        <source>Blood pressure</source>
        <translation>Pressão arterial</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Adicionar marcador</translation>
    </message>
    <message>
        <source>Bookmark a line, or make cards of it</source>
        <translation>Pôr um marcador numa linha ou criar cartões com ela</translation>
    </message>
    <message>
        <source>Bookmark or make cards</source>
        <translation>Adicionar marcador ou criar cartões</translation>
    </message>
    <message>
        <source>Bookmarked. Change it, or make cards</source>
        <translation>Com marcador. Alterar ou criar cartões</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Marcadores</translation>
    </message>
    <message>
        <source>Born: [[date of birth]]</source>
        <translation>Nascimento: [[data de nascimento]]</translation>
    </message>
    <message>
        <source>Born: {day}</source>
        <translation>Nascimento: {day}</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambos</translation>
    </message>
    <message>
        <source>Both lists together</source>
        <translation>As duas listas juntas</translation>
    </message>
    <message>
        <source>Boxed warning</source>
        <translation>Advertência em destaque</translation>
    </message>
    <message>
        <source>By elimination: the library supports every option but {label}. It does not say that {label} is false.</source>
        <translation>Por eliminação: a biblioteca sustenta todas as opções exceto {label}. Não diz que {label} é falsa.</translation>
    </message>
    <message>
        <source>CSV, for a spreadsheet</source>
        <translation>CSV, para planilha</translation>
    </message>
    <message>
        <source>Calculated, not quoted{origin}</source>
        <translation>Calculado, não citado{origin}</translation>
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
        <translation>Não é possível manter uma biblioteca em {folder}: {cause}. Escolha outra pasta.</translation>
    </message>
    <message>
        <source>Cannot restore into {library}</source>
        <translation>Não é possível restaurar em {library}</translation>
    </message>
    <message>
        <source>Cannot write to the library in {folder}: {cause}. Check that the disk has free space and is not read-only, then try again. What had been added is kept.</source>
        <translation>Não é possível gravar na biblioteca em {folder}: {cause}. Verifique se o disco tem espaço e não é somente leitura, e tente de novo. O que já foi adicionado é mantido.</translation>
    </message>
    <message>
        <source>Cannot write {file}</source>
        <translation>Não é possível gravar {file}</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Cartão</translation>
    </message>
    <message>
        <source>Card {number}</source>
        <translation>Cartão {number}</translation>
    </message>
    <message>
        <source>Care</source>
        <translation>Cuidados</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Caso</translation>
    </message>
    <message>
        <source>Case report</source>
        <translation>Relato de caso</translation>
    </message>
    <message>
        <source>Case: {facts}</source>
        <translation>Caso: {facts}</translation>
    </message>
    <message>
        <source>Case: {fact}. Change it or strike it out</source>
        <translation>Caso: {fact}. Alterar ou riscar</translation>
    </message>
    <message>
        <source>Caution {number}</source>
        <translation>Precaução {number}</translation>
    </message>
    <message>
        <source>Cautions</source>
        <translation>Precauções</translation>
    </message>
    <message>
        <source>Cautions from your library, not a complete list</source>
        <translation>Precauções da sua biblioteca; não é uma lista completa</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Alterar</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Alterar</translation>
    </message>
    <message>
        <source>Change the embedder</source>
        <translation>Trocar o codificador</translation>
    </message>
    <message>
        <source>Change the passphrase</source>
        <translation>Alterar a frase secreta</translation>
    </message>
    <message>
        <source>Change the passphrase…</source>
        <translation>Alterar a frase secreta…</translation>
    </message>
    <message>
        <source>Change the reranker</source>
        <translation>Trocar o reordenador</translation>
    </message>
    <message>
        <source>Change the search, or choose another collection.</source>
        <translation>Altere a pesquisa ou escolha outra coleção.</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Alterado</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Alterações</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Alterar…</translation>
    </message>
    <message>
        <source>Chapters and recommendations</source>
        <translation>Capítulos e recomendações</translation>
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
        <translation>Verificar (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>Check a statement</source>
        <translation>Verificar uma afirmação</translation>
    </message>
    <message>
        <source>Check the source: {words}</source>
        <translation>Confira a fonte: {words}</translation>
    </message>
    <message>
        <source>Check them</source>
        <translation>Verificar</translation>
    </message>
    <message>
        <source>Check what the record says of {name}: “{text}”</source>
        <translation>Verifique o que o prontuário diz sobre {name}: “{text}”</translation>
    </message>
    <message>
        <source>Checked as the statement “{text}” {reason}</source>
        <translation>Verificado como a afirmação “{text}” {reason}</translation>
    </message>
    <message>
        <source>Checked only by its words, as no known drug: {names}.</source>
        <translation>Verificado só pelas palavras, por não ser um medicamento conhecido: {names}.</translation>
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
        <translation>Verificando os arquivos</translation>
    </message>
    <message>
        <source>Checking that copies are complete</source>
        <translation>Verificando se as cópias estão completas</translation>
    </message>
    <message>
        <source>Checking the medicines</source>
        <translation>Verificando os medicamentos</translation>
    </message>
    <message>
        <source>Checking the writer</source>
        <translation>Verificando o redator</translation>
    </message>
    <message>
        <source>Checking watched files</source>
        <translation>Verificando os arquivos monitorados</translation>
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
        <translation>Dose pediátrica</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>chinês</translation>
    </message>
    <message>
        <source>Choose a backup</source>
        <translation>Escolha um backup</translation>
    </message>
    <message>
        <source>Choose a pack</source>
        <translation>Escolha um pacote</translation>
    </message>
    <message>
        <source>Choose a passage to see it on its page.</source>
        <translation>Escolha um trecho para vê-lo na página.</translation>
    </message>
    <message>
        <source>Choose a question set (for BEIR, its queries.jsonl)</source>
        <translation>Escolha um conjunto de perguntas (no BEIR, o queries.jsonl)</translation>
    </message>
    <message>
        <source>Choose a writer</source>
        <translation>Escolha um redator</translation>
    </message>
    <message>
        <source>Choose another edition of {name}</source>
        <translation>Escolha outra edição de {name}</translation>
    </message>
    <message>
        <source>Choose the correct passage…</source>
        <translation>Escolher o trecho correto…</translation>
    </message>
    <message>
        <source>Choose the date</source>
        <translation>Escolher a data</translation>
    </message>
    <message>
        <source>Choosing</source>
        <translation>Escolha</translation>
    </message>
    <message>
        <source>Choosing an option</source>
        <translation>Escolha de uma opção</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Clear filters</source>
        <translation>Limpar filtros</translation>
    </message>
    <message>
        <source>Clear history</source>
        <translation>Limpar histórico</translation>
    </message>
    <message>
        <source>Clear the history</source>
        <translation>Limpar o histórico</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Close find</source>
        <translation>Fechar a pesquisa</translation>
    </message>
    <message>
        <source>Close in meaning</source>
        <translation>Próximo no sentido</translation>
    </message>
    <message>
        <source>Close the letter? Your changes have not been saved, and will be lost.</source>
        <translation>Fechar a carta? Suas alterações não foram salvas e serão perdidas.</translation>
    </message>
    <message>
        <source>Close the note? It has not been saved, and will be lost.</source>
        <translation>Fechar a nota? Ela não foi salva e será perdida.</translation>
    </message>
    <message>
        <source>Close the source</source>
        <translation>Fechar a fonte</translation>
    </message>
    <message>
        <source>Closest section {number}</source>
        <translation>Seção mais próxima {number}</translation>
    </message>
    <message>
        <source>Closest sections · these are not an answer</source>
        <translation>Seções mais próximas · não são uma resposta</translation>
    </message>
    <message>
        <source>Closing words:</source>
        <translation>Palavras finais:</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Coleção</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Coleções</translation>
    </message>
    <message>
        <source>Collections of the selected documents</source>
        <translation>Coleções dos documentos selecionados</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>Conclusion:</source>
        <translation>Conclusão:</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Doença</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirmar</translation>
    </message>
    <message>
        <source>Confirm the link</source>
        <translation>Confirmar o vínculo</translation>
    </message>
    <message numerus="yes">
        <source>Confirm {n} link</source>
        <comment>Confirm all {n} links</comment>
        <translation>
            <numerusform>Confirmar {n} vínculo</numerusform>
            <numerusform>Confirmar os {n} vínculos</numerusform>
        </translation>
    </message>
    <message>
        <source>Contents</source>
        <comment>what a pack holds</comment>
        <translation>Conteúdo</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sumário</translation>
    </message>
    <message>
        <source>Contents of {source}</source>
        <translation>Sumário de {source}</translation>
    </message>
    <message>
        <source>Continued: {source}</source>
        <translation>Continuação: {source}</translation>
    </message>
    <message>
        <source>Contradicted</source>
        <translation>Contradito</translation>
    </message>
    <message>
        <source>Contraindication</source>
        <translation>Contraindicação</translation>
    </message>
    <message>
        <source>Contraindications</source>
        <translation>Contraindicações</translation>
    </message>
    <message>
        <source>Contraindications and cautions</source>
        <translation>Contraindicações e precauções</translation>
    </message>
    <message>
        <source>Convert it to EPUB, for example with Calibre.</source>
        <translation>Converta-o em EPUB, por exemplo com o Calibre.</translation>
    </message>
    <message>
        <source>Converting {title}</source>
        <translation>Convertendo {title}</translation>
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
        <translation>Copiar (Ctrl+Shift+C)</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Copiar o resultado</translation>
    </message>
    <message>
        <source>Copy with its citation (Ctrl+C)</source>
        <translation>Copiar com a referência (Ctrl+C)</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Copiando</translation>
    </message>
    <message>
        <source>Copying files</source>
        <translation>Copiando arquivos</translation>
    </message>
    <message>
        <source>Copying originals</source>
        <translation>Copiando os originais</translation>
    </message>
    <message>
        <source>Copying the database</source>
        <translation>Copiando o banco de dados</translation>
    </message>
    <message>
        <source>Could not be checked</source>
        <translation>Não foi possível verificar</translation>
    </message>
    <message>
        <source>Count as right</source>
        <translation>Contar como correta</translation>
    </message>
    <message>
        <source>Count this as a right answer from now on?

{headings}
“{quote}”</source>
        <translation>Contar isto como resposta correta de agora em diante?

{headings}
“{quote}”</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>País</translation>
    </message>
    <message>
        <source>Country not stated</source>
        <translation>País não informado</translation>
    </message>
    <message>
        <source>Create the vault</source>
        <translation>Criar o cofre</translation>
    </message>
    <message>
        <source>Create your patient vault</source>
        <translation>Crie seu cofre de pacientes</translation>
    </message>
    <message>
        <source>Current medicine: {name}.</source>
        <translation>Medicamento em uso: {name}.</translation>
    </message>
    <message>
        <source>Current medicines</source>
        <translation>Medicamentos em uso</translation>
    </message>
    <message>
        <source>DOI</source>
        <translation>DOI</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Date: {day}</source>
        <translation>Data: {day}</translation>
    </message>
    <message>
        <source>Day and month could be either way round in {files}: {shown} may mean {other}.</source>
        <translation>O dia e o mês podem estar invertidos em {files}: {shown} pode significar {other}.</translation>
    </message>
    <message>
        <source>Dear colleague,</source>
        <translation>Prezado(a) colega,</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Decidir</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Abstenções</translation>
    </message>
    <message>
        <source>Declined when it should</source>
        <translation>Abstenção devida</translation>
    </message>
    <message>
        <source>Declines</source>
        <translation>Abstenções</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Delete collection</source>
        <translation>Excluir coleção</translation>
    </message>
    <message>
        <source>Delete every run of {name}? Its file stays.</source>
        <translation>Excluir todas as execuções de {name}? O arquivo é mantido.</translation>
    </message>
    <message>
        <source>Delete every saved question and answer? Your documents stay.</source>
        <translation>Excluir todas as perguntas e respostas salvas? Seus documentos são mantidos.</translation>
    </message>
    <message>
        <source>Delete everywhere</source>
        <translation>Excluir de toda parte</translation>
    </message>
    <message>
        <source>Delete from Quality too?</source>
        <translation>Excluir também de Qualidade?</translation>
    </message>
    <message>
        <source>Delete its runs</source>
        <translation>Excluir as execuções</translation>
    </message>
    <message>
        <source>Delete mark</source>
        <translation>Excluir avaliação</translation>
    </message>
    <message>
        <source>Delete question</source>
        <translation>Excluir pergunta</translation>
    </message>
    <message>
        <source>Delete runs</source>
        <translation>Excluir execuções</translation>
    </message>
    <message>
        <source>Delete the collection “{name}”? Its documents stay in your library.</source>
        <translation>Excluir a coleção “{name}”? Os documentos continuam na sua biblioteca.</translation>
    </message>
    <message>
        <source>Delete this card</source>
        <translation>Excluir este cartão</translation>
    </message>
    <message>
        <source>Delete this card and its reviews?</source>
        <translation>Excluir este cartão e suas revisões?</translation>
    </message>
    <message>
        <source>Delete this collection…</source>
        <translation>Excluir esta coleção…</translation>
    </message>
    <message>
        <source>Delete this mark and its note?</source>
        <translation>Excluir esta avaliação e sua nota?</translation>
    </message>
    <message>
        <source>Delete this review</source>
        <translation>Excluir esta revisão</translation>
    </message>
    <message>
        <source>Delete this review, with your choices of studies? Its papers stay in the library.</source>
        <translation>Excluir esta revisão e sua seleção de estudos? Os artigos continuam na biblioteca.</translation>
    </message>
    <message>
        <source>Delete this test question?</source>
        <translation>Excluir esta pergunta de teste?</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Negada</translation>
    </message>
    <message>
        <source>Denied or ruled out</source>
        <translation>Negado ou descartado</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Desenho</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>Details of the selection</source>
        <translation>Detalhes da seleção</translation>
    </message>
    <message>
        <source>Diastolic blood pressure</source>
        <translation>Pressão arterial diastólica</translation>
    </message>
    <message>
        <source>Died: {day}</source>
        <translation>Óbito: {day}</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Dismiss the report</source>
        <translation>Fechar o relatório</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Exibição</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Documentos</translation>
    </message>
    <message>
        <source>Documents in the bin</source>
        <translation>Documentos na lixeira</translation>
    </message>
    <message>
        <source>Documents taken out, which go to the receiver&apos;s bin: {count}.</source>
        <translation>Documentos removidos, que irão para a lixeira do destinatário: {count}.</translation>
    </message>
    <message>
        <source>Documents that look like a patient’s record</source>
        <translation>Documentos que parecem o prontuário de um paciente</translation>
    </message>
    <message>
        <source>Documents you remove wait here.</source>
        <translation>Os documentos que você remover ficam aqui.</translation>
    </message>
    <message>
        <source>Does Vade work on your documents?</source>
        <translation>O Vade funciona com seus documentos?</translation>
    </message>
    <message>
        <source>Does not mention: {words}</source>
        <translation>Não menciona: {words}</translation>
    </message>
    <message>
        <source>Does not name the drug</source>
        <translation>Não menciona o medicamento</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluído</translation>
    </message>
    <message>
        <source>Download {size}</source>
        <translation>Baixar {size}</translation>
    </message>
    <message>
        <source>Downloading {title} ({size})</source>
        <translation>Baixando {title} ({size})</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Versão preliminar</translation>
    </message>
    <message>
        <source>Drafted from the record by rules, which can miss things. Read all of it. A saved file is not encrypted.</source>
        <translation>Preparada a partir do prontuário por regras, que podem omitir dados. Leia tudo. Um arquivo salvo não é criptografado.</translation>
    </message>
    <message>
        <source>Drawing the pages</source>
        <translation>Desenhando as páginas</translation>
    </message>
    <message>
        <source>Drop files or folders on this window: PDF, Word, PowerPoint, EPUB, web pages, spreadsheets, photos of pages, PubMed exports and more.</source>
        <translation>Solte arquivos ou pastas nesta janela: PDF, Word, PowerPoint, EPUB, páginas web, planilhas, fotos de páginas, exportações do PubMed e mais.</translation>
    </message>
    <message>
        <source>Drop this patient’s notes (text, Word or PDF) or FHIR bundle here.</source>
        <translation>Solte aqui as notas (texto, Word ou PDF) ou o bundle FHIR deste paciente.</translation>
    </message>
    <message>
        <source>Drop to add to the encrypted vault</source>
        <translation>Solte para adicionar ao cofre criptografado</translation>
    </message>
    <message>
        <source>Drop to add to the record of {name}</source>
        <translation>Solte para adicionar ao prontuário de {name}</translation>
    </message>
    <message>
        <source>Drop to add to your library</source>
        <translation>Solte para adicionar à sua biblioteca</translation>
    </message>
    <message>
        <source>Drop to add to {name}</source>
        <translation>Solte para adicionar a {name}</translation>
    </message>
    <message>
        <source>Drug</source>
        <translation>Medicamento</translation>
    </message>
    <message>
        <source>Due in {interval}</source>
        <translation>Revisar em {interval}</translation>
    </message>
    <message>
        <source>Due now</source>
        <translation>Revisar agora</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>neerlandês</translation>
    </message>
    <message>
        <source>Each of {options} is contradicted.</source>
        <translation>Cada uma das opções {options} é contradita.</translation>
    </message>
    <message>
        <source>Each of {options} is supported.</source>
        <translation>Cada uma das opções {options} é sustentada.</translation>
    </message>
    <message>
        <source>Earlier allergy in the record: {name}</source>
        <translation>Alergia anterior no prontuário: {name}</translation>
    </message>
    <message>
        <source>Earlier passphrase</source>
        <translation>Frase secreta anterior</translation>
    </message>
    <message>
        <source>Earlier questions</source>
        <translation>Perguntas anteriores</translation>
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
        <translation>Editar a nota</translation>
    </message>
    <message>
        <source>Edit the note…</source>
        <translation>Editar a nota…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Empty the bin…</source>
        <translation>Esvaziar a lixeira…</translation>
    </message>
    <message>
        <source>Emptying the bin</source>
        <translation>Esvaziando a lixeira</translation>
    </message>
    <message>
        <source>End a word with * to take any ending, as in transfus*.</source>
        <translation>Termine uma palavra com * para aceitar qualquer terminação, como transfus*.</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Inglês</translation>
    </message>
    <message>
        <source>Enter your passphrase to see your patients.</source>
        <translation>Digite sua frase secreta para ver seus pacientes.</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Erase all…</source>
        <translation>Apagar todos…</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Apagar definitivamente</translation>
    </message>
    <message>
        <source>Erase from an earlier vault too?</source>
        <translation>Apagar também de um cofre anterior?</translation>
    </message>
    <message>
        <source>Erase the libraries that restores have replaced? Documents, edits and history that are only there will be lost.</source>
        <translation>Apagar as bibliotecas substituídas por restaurações? Os documentos, as edições e o histórico que só existem nelas serão perdidos.</translation>
    </message>
    <message>
        <source>Erase what restores have replaced…</source>
        <translation>Apagar o que as restaurações substituíram…</translation>
    </message>
    <message>
        <source>Erase {name} from the library and from saved answers? This cannot be undone. The files you added from, and your backups, are not touched.</source>
        <translation>Apagar {name} da biblioteca e das respostas salvas? Não é possível desfazer. Os arquivos originais e seus backups não são alterados.</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>Apagar…</translation>
    </message>
    <message>
        <source>Erasing from the library</source>
        <translation>Apagando da biblioteca</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erro</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Erros</translation>
    </message>
    <message>
        <source>Errors and wrong quotes</source>
        <translation>Erros e citações erradas</translation>
    </message>
    <message>
        <source>Errors over time</source>
        <translation>Evolução dos erros</translation>
    </message>
    <message>
        <source>Estimated from this conclusion.</source>
        <translation>Estimado a partir desta conclusão.</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Tudo</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidência</translation>
    </message>
    <message>
        <source>Evidence level</source>
        <translation>Nível de evidência</translation>
    </message>
    <message>
        <source>Evidence table</source>
        <translation>Tabela de evidências</translation>
    </message>
    <message>
        <source>Evidence table ({n})</source>
        <translation>Tabela de evidências ({n})</translation>
    </message>
    <message>
        <source>Exclude this study</source>
        <translation>Excluir este estudo</translation>
    </message>
    <message>
        <source>Excluded by you</source>
        <translation>Excluído por você</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export a pack</source>
        <translation>Exportar um pacote</translation>
    </message>
    <message>
        <source>Export a pack…</source>
        <translation>Exportar um pacote…</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>Exportar um relatório</translation>
    </message>
    <message>
        <source>Export a report…</source>
        <translation>Exportar relatório…</translation>
    </message>
    <message>
        <source>Export the references as RIS.</source>
        <translation>Exporte as referências como RIS.</translation>
    </message>
    <message>
        <source>Export the review</source>
        <translation>Exportar a revisão</translation>
    </message>
    <message>
        <source>Export to Anki</source>
        <translation>Exportar para o Anki</translation>
    </message>
    <message>
        <source>Export to Anki…</source>
        <translation>Exportar para o Anki…</translation>
    </message>
    <message>
        <source>Export without identifiers</source>
        <translation>Exportar sem identificadores</translation>
    </message>
    <message>
        <source>Export without identifiers…</source>
        <translation>Exportar sem identificadores…</translation>
    </message>
    <message>
        <source>Export {name} without identifiers</source>
        <translation>Exportar {name} sem identificadores</translation>
    </message>
    <message>
        <source>Exporting the pack</source>
        <translation>Exportando o pacote</translation>
    </message>
    <message>
        <source>Exporting the review</source>
        <translation>Exportando a revisão</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Expression of concern</source>
        <translation>Manifestação de preocupação</translation>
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
        <translation>Números</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Arquivos</translation>
    </message>
    <message>
        <source>Files ({n})</source>
        <translation>Arquivos ({n})</translation>
    </message>
    <message>
        <source>Files that could not be read</source>
        <translation>Arquivos que não puderam ser lidos</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtros</translation>
    </message>
    <message>
        <source>Filters (Ctrl+Shift+F)</source>
        <translation>Filtros (Ctrl+Shift+F)</translation>
    </message>
    <message>
        <source>Filters ({n})</source>
        <translation>Filtros ({n})</translation>
    </message>
    <message>
        <source>Filters were on, so only this was searched: {conditions}.</source>
        <translation>Havia filtros ativos, por isso a pesquisa se limitou a: {conditions}.</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Final order</source>
        <translation>Ordem final</translation>
    </message>
    <message>
        <source>Find a heading</source>
        <translation>Localizar um título</translation>
    </message>
    <message>
        <source>Find a patient</source>
        <translation>Localizar paciente</translation>
    </message>
    <message>
        <source>Find alone:</source>
        <translation>Localizar em separado:</translation>
    </message>
    <message>
        <source>Find every mention of {words}</source>
        <translation>Localizar cada menção de {words}</translation>
    </message>
    <message>
        <source>Find exact words in every document (Ctrl+Enter)</source>
        <translation>Localizar palavras exatas em todos os documentos (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>Find in the source (Ctrl+F)</source>
        <translation>Localizar na fonte (Ctrl+F)</translation>
    </message>
    <message>
        <source>Find in the timeline</source>
        <translation>Localizar na cronologia</translation>
    </message>
    <message>
        <source>Find in this document</source>
        <translation>Localizar neste documento</translation>
    </message>
    <message>
        <source>Find in your notes</source>
        <translation>Localizar nas suas notas</translation>
    </message>
    <message>
        <source>Find something to learn</source>
        <translation>Encontre algo para aprender</translation>
    </message>
    <message>
        <source>Find words</source>
        <translation>Localizar palavras</translation>
    </message>
    <message>
        <source>Finding papers</source>
        <translation>Procurando artigos</translation>
    </message>
    <message>
        <source>Finding the words</source>
        <translation>Procurando as palavras</translation>
    </message>
    <message>
        <source>Finding the words…</source>
        <translation>Localizando as palavras…</translation>
    </message>
    <message>
        <source>Finding…</source>
        <translation>Localizando…</translation>
    </message>
    <message>
        <source>Finds passages (embedder)</source>
        <translation>Encontra trechos (codificador)</translation>
    </message>
    <message>
        <source>First quote</source>
        <translation>Primeira citação</translation>
    </message>
    <message>
        <source>First quote is right</source>
        <translation>Primeira citação correta</translation>
    </message>
    <message>
        <source>First section</source>
        <translation>Primeira seção</translation>
    </message>
    <message>
        <source>First section is right</source>
        <translation>Primeira seção correta</translation>
    </message>
    <message>
        <source>First section is right, for</source>
        <translation>Primeira seção correta, para</translation>
    </message>
    <message>
        <source>First sentence</source>
        <translation>Primeira frase</translation>
    </message>
    <message>
        <source>First start</source>
        <translation>Primeiro uso</translation>
    </message>
    <message>
        <source>Fit the width (Ctrl+0)</source>
        <translation>Ajustar à largura (Ctrl+0)</translation>
    </message>
    <message>
        <source>Fold section {number}</source>
        <translation>Recolher a seção {number}</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Seguir o sistema</translation>
    </message>
    <message>
        <source>For animals</source>
        <translation>Uso veterinário</translation>
    </message>
    <message>
        <source>For other patients, or another route</source>
        <translation>Para outros pacientes, ou outra via</translation>
    </message>
    <message>
        <source>For such a patient, or this route</source>
        <translation>Para um paciente assim, ou esta via</translation>
    </message>
    <message>
        <source>For this weight or age</source>
        <translation>Para este peso ou idade</translation>
    </message>
    <message>
        <source>For trying Vade out and for tests. Too small to write useful answers.</source>
        <translation>Para experimentar o Vade e para testes. Pequeno demais para redigir respostas úteis.</translation>
    </message>
    <message>
        <source>For {side}: {note}</source>
        <translation>Para {side}: {note}</translation>
    </message>
    <message>
        <source>Forward (Alt+Right)</source>
        <translation>Avançar (Alt+Direita)</translation>
    </message>
    <message>
        <source>Found by its meaning</source>
        <translation>Por sentido</translation>
    </message>
    <message>
        <source>Found by its words</source>
        <translation>Por palavras</translation>
    </message>
    <message>
        <source>Found in the first 10 (recall)</source>
        <translation>Entre os 10 primeiros (revocação)</translation>
    </message>
    <message>
        <source>Found in {seconds} s</source>
        <translation>Encontrado em {seconds} s</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Francês</translation>
    </message>
    <message>
        <source>From Vade, {date}. Read the source before you act on it.</source>
        <translation>Do Vade, {date}. Leia a fonte antes de agir.</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>De uma pasta…</translation>
    </message>
    <message>
        <source>From the title</source>
        <translation>Segundo o título</translation>
    </message>
    <message>
        <source>From this patient’s record</source>
        <translation>Do prontuário deste paciente</translation>
    </message>
    <message>
        <source>From two folders, as MedCPT…</source>
        <translation>De duas pastas, como o MedCPT…</translation>
    </message>
    <message>
        <source>From year</source>
        <translation>Desde o ano</translation>
    </message>
    <message>
        <source>From your library</source>
        <translation>Da sua biblioteca</translation>
    </message>
    <message>
        <source>From {older} to {newer}</source>
        <translation>De {older} para {newer}</translation>
    </message>
    <message>
        <source>Full width</source>
        <translation>Largura total</translation>
    </message>
    <message>
        <source>G6PD deficiency</source>
        <translation>deficiência de G6PD</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Geral</translation>
    </message>
    <message>
        <source>German</source>
        <translation>alemão</translation>
    </message>
    <message>
        <source>Give the name of one drug or condition, such as warfarin or malaria.</source>
        <translation>Indique o nome de um só medicamento ou doença, como varfarina ou malária.</translation>
    </message>
    <message>
        <source>Give the patient a name of at most {most} characters.</source>
        <translation>Dê ao paciente um nome de no máximo {most} caracteres.</translation>
    </message>
    <message>
        <source>Give today’s</source>
        <translation>Informar o de hoje</translation>
    </message>
    <message>
        <source>Gives the kind of thing that is asked for</source>
        <translation>Dá o tipo de informação pedido</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Reverter</translation>
    </message>
    <message>
        <source>Go back to before the last restore?</source>
        <translation>Voltar a antes da última restauração?</translation>
    </message>
    <message>
        <source>Go back to before the last restore…</source>
        <translation>Voltar a antes da última restauração…</translation>
    </message>
    <message>
        <source>Goes on: open there</source>
        <translation>Continua: abrir ali</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bom</translation>
    </message>
    <message>
        <source>Good order (nDCG at 10)</source>
        <translation>Boa ordem (nDCG em 10)</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>Diretriz</translation>
    </message>
    <message>
        <source>Haitian Creole</source>
        <translation>crioulo haitiano</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Has a correction</source>
        <translation>Tem uma correção</translation>
    </message>
    <message>
        <source>Has an update</source>
        <translation>Tem uma atualização</translation>
    </message>
    <message>
        <source>Has it, with the lines round it</source>
        <translation>Contém, com as linhas vizinhas</translation>
    </message>
    <message>
        <source>Has what the question names</source>
        <translation>Contém o que a pergunta menciona</translation>
    </message>
    <message>
        <source>Hausa</source>
        <translation>hauçá</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Retido</translation>
    </message>
    <message>
        <source>Hidden. Untick what identifies nobody.</source>
        <translation>Ocultos. Desmarque o que não identifica ninguém.</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Hide them</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Destacar</translation>
    </message>
    <message>
        <source>Highlight fits its quote</source>
        <translation>Destaque conforme a citação</translation>
    </message>
    <message>
        <source>Highlight it (H)</source>
        <translation>Destacar (H)</translation>
    </message>
    <message>
        <source>Highlight {number}</source>
        <translation>Destaque {number}</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translation>híndi</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>How far on is the pregnancy?</source>
        <translation>Qual é a idade gestacional?</translation>
    </message>
    <message>
        <source>How old is the patient?</source>
        <translation>Qual é a idade do paciente?</translation>
    </message>
    <message>
        <source>How severe is it?</source>
        <translation>Qual é a gravidade?</translation>
    </message>
    <message>
        <source>How this was found</source>
        <translation>Como foi encontrado</translation>
    </message>
    <message>
        <source>How this was found…</source>
        <translation>Como foi encontrado…</translation>
    </message>
    <message>
        <source>Identifiers. Those ticked are hidden</source>
        <translation>Identificadores. Os marcados ficam ocultos</translation>
    </message>
    <message>
        <source>If two patients share a name, add a date of birth or a record number to it.</source>
        <translation>Se dois pacientes tiverem o mesmo nome, acrescente a data de nascimento ou o número do prontuário.</translation>
    </message>
    <message>
        <source>Implausible in the source: {faults}. Confirm it elsewhere.</source>
        <translation>Implausível na fonte: {faults}. Confirme em outra.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Import a pack…</source>
        <translation>Importar um pacote…</translation>
    </message>
    <message>
        <source>Import a vocabulary</source>
        <translation>Importar um vocabulário</translation>
    </message>
    <message>
        <source>Import a vocabulary…</source>
        <translation>Importar um vocabulário…</translation>
    </message>
    <message>
        <source>Import “{title}”?</source>
        <translation>Importar “{title}”?</translation>
    </message>
    <message numerus="yes">
        <source>Imported {n} concept from {file}.</source>
        <comment>Imported {n} concepts from {file}.</comment>
        <translation>
            <numerusform>{n} conceito importado de {file}.</numerusform>
            <numerusform>{n} conceitos importados de {file}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Importing documents</source>
        <translation>Importando documentos</translation>
    </message>
    <message>
        <source>Importing the pack</source>
        <translation>Importando o pacote</translation>
    </message>
    <message>
        <source>Importing the vocabulary</source>
        <translation>Importando o vocabulário</translation>
    </message>
    <message>
        <source>In tablets or mL</source>
        <translation>Em comprimidos ou mL</translation>
    </message>
    <message>
        <source>In the bin</source>
        <translation>Na lixeira</translation>
    </message>
    <message>
        <source>In the record: {problem}. A warning for {drug} names it.</source>
        <translation>No prontuário: {problem}. Uma advertência sobre {drug} menciona isso.</translation>
    </message>
    <message>
        <source>In the source, that {sort} goes with another {other}.</source>
        <translation>Na fonte, esse dado ({sort}) corresponde a outra coisa ({other}).</translation>
    </message>
    <message>
        <source>In the source, that {sort} goes with something else.</source>
        <translation>Na fonte, esse dado ({sort}) corresponde a outra coisa.</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Em uso</translation>
    </message>
    <message>
        <source>In {names}</source>
        <translation>Em {names}</translation>
    </message>
    <message>
        <source>Include this study</source>
        <translation>Incluir este estudo</translation>
    </message>
    <message>
        <source>Indexing meaning</source>
        <translation>Indexando o significado</translation>
    </message>
    <message>
        <source>Indexing vocabulary</source>
        <translation>Indexando o vocabulário</translation>
    </message>
    <message>
        <source>Indication</source>
        <translation>Indicação</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <translation>indonésio</translation>
    </message>
    <message>
        <source>Install from a folder…</source>
        <translation>Instalar de uma pasta…</translation>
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
        <translation>Interação</translation>
    </message>
    <message>
        <source>Interactions</source>
        <translation>Interações</translation>
    </message>
    <message>
        <source>Is kidney function impaired?</source>
        <translation>A função renal está comprometida?</translation>
    </message>
    <message>
        <source>Is the patient pregnant?</source>
        <translation>A paciente está grávida?</translation>
    </message>
    <message>
        <source>Is the {name} still {value}?</source>
        <translation>Ainda é {value} ({name})?</translation>
    </message>
    <message>
        <source>Is this right or wrong?…</source>
        <translation>Está certa ou errada?…</translation>
    </message>
    <message>
        <source>It also names {drugs}.</source>
        <translation>Também cita {drugs}.</translation>
    </message>
    <message>
        <source>It and the source are in different languages, and Vade does not translate.</source>
        <translation>A frase e a fonte estão em línguas diferentes, e o Vade não traduz.</translation>
    </message>
    <message>
        <source>It cannot be read: {cause}.</source>
        <translation>Não é possível lê-lo: {cause}.</translation>
    </message>
    <message>
        <source>It cannot run here: {why}.</source>
        <translation>Não pode funcionar aqui: {why}.</translation>
    </message>
    <message>
        <source>It could not be read again. {why}</source>
        <translation>Não foi possível relê-lo. {why}</translation>
    </message>
    <message>
        <source>It could not be read in full, so it gives no answers. {why}</source>
        <translation>Não foi possível lê-lo por inteiro, por isso não dá respostas. {why}</translation>
    </message>
    <message>
        <source>It denies what the source does not deny.</source>
        <translation>A frase nega o que a fonte não nega.</translation>
    </message>
    <message>
        <source>It does not say whom this dose is for.</source>
        <translation>Não diz para quem é esta dose.</translation>
    </message>
    <message>
        <source>It gives a dose that is not for this patient.</source>
        <translation>A frase dá uma dose que não é para este paciente.</translation>
    </message>
    <message>
        <source>It has a rule of its own for these patients.</source>
        <translation>A fonte tem uma regra própria para estes pacientes.</translation>
    </message>
    <message>
        <source>It has no date.</source>
        <translation>O dado não tem data.</translation>
    </message>
    <message>
        <source>It has no headings.</source>
        <translation>Não tem títulos.</translation>
    </message>
    <message>
        <source>It has that source from {years}.</source>
        <translation>Ela tem essa fonte de {years}.</translation>
    </message>
    <message numerus="yes">
        <source>It has {n} document.</source>
        <comment>It has {n} documents.</comment>
        <translation>
            <numerusform>Tem {n} documento.</numerusform>
            <numerusform>Tem {n} documentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds no documents.</source>
        <translation>Não contém nenhum documento.</translation>
    </message>
    <message>
        <source>It holds no text. If it is made of pictures, add it as a PDF.</source>
        <translation>Não contém texto. Se for feito de imagens, adicione-o como PDF.</translation>
    </message>
    <message>
        <source>It holds {what}, so it gives no answers and stays out of packs until you decide. Once it is in Patients, it is erased from the library.</source>
        <translation>Contém {what}, por isso não dá respostas e fica fora dos pacotes até você decidir. Uma vez em Pacientes, é apagado da biblioteca.</translation>
    </message>
    <message>
        <source>It is a backup, which is restored rather than added.</source>
        <translation>É um backup, que se restaura em vez de se adicionar.</translation>
    </message>
    <message>
        <source>It is a pack. Add it by itself, or import it.</source>
        <translation>É um pacote. Adicione-o sozinho ou importe-o.</translation>
    </message>
    <message>
        <source>It is about someone born on {theirs}, and this patient was born on {ours}. {why}</source>
        <translation>Trata de alguém nascido em {theirs}, e este paciente nasceu em {ours}. {why}</translation>
    </message>
    <message>
        <source>It is about {name}, who already has a record. {why}</source>
        <translation>Trata de {name}, que já tem prontuário. {why}</translation>
    </message>
    <message>
        <source>It is about {resource}, and no other bundle of this record is. {why}</source>
        <translation>Trata de {resource}, ao contrário dos outros bundles deste prontuário. {why}</translation>
    </message>
    <message>
        <source>It is about {theirs}, and this is the record of {ours}. {why}</source>
        <translation>Trata de {theirs}, e este é o prontuário de {ours}. {why}</translation>
    </message>
    <message>
        <source>It is an archive within an archive. Unpack it and add the files.</source>
        <translation>É um arquivo compactado dentro de outro. Descompacte-o e adicione os arquivos.</translation>
    </message>
    <message>
        <source>It is an unlikely weight for this age.</source>
        <translation>É um peso improvável para esta idade.</translation>
    </message>
    <message>
        <source>It is damaged, incomplete, password-protected or not what its name says. Get it again, or save a new copy.</source>
        <translation>Está danificado, incompleto ou protegido por senha, ou não é o que o nome diz. Obtenha-o de novo ou salve outra cópia.</translation>
    </message>
    <message>
        <source>It is damaged, or not what its name says. Get it again.</source>
        <translation>Está danificado ou não é o que o nome diz. Obtenha-o de novo.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Está vazio.</translation>
    </message>
    <message>
        <source>It is in another language, and Vade checks only English, French, Spanish and Portuguese.</source>
        <translation>A frase está em outra língua, e o Vade só verifica inglês, francês, espanhol e português.</translation>
    </message>
    <message>
        <source>It is in {language}, which Vade cannot read clinically. No allergy, medicine, problem or value was taken from it: read it yourself.</source>
        <translation>Está em uma língua ({language}) que o Vade não sabe interpretar clinicamente. Nenhuma alergia, medicamento, problema ou valor foi extraído: leia-o você.</translation>
    </message>
    <message>
        <source>It is not in the library, so Vade should say so</source>
        <translation>Não está na biblioteca: o Vade deve dizer isso</translation>
    </message>
    <message>
        <source>It is not the kind of Office file that its name says. Save a new copy.</source>
        <translation>Não é o tipo de arquivo do Office que o nome diz. Salve outra cópia.</translation>
    </message>
    <message>
        <source>It is only a link. Add the document itself.</source>
        <translation>É apenas um link. Adicione o próprio documento.</translation>
    </message>
    <message>
        <source>It is password-protected. Add a copy without the password.</source>
        <translation>Está protegido por senha. Adicione uma cópia sem senha.</translation>
    </message>
    <message>
        <source>It is password-protected. Save a copy without the password and add that.</source>
        <translation>Está protegido por senha. Salve uma cópia sem senha e adicione-a.</translation>
    </message>
    <message>
        <source>It is truncated: its end is missing. Copy or download it again.</source>
        <translation>Está truncado: falta o final. Copie-o ou baixe-o de novo.</translation>
    </message>
    <message numerus="yes">
        <source>It is {n} file.</source>
        <comment>It is split into {n} files. Keep them in one folder.</comment>
        <translation>
            <numerusform>É {n} arquivo.</numerusform>
            <numerusform>Está dividido em {n} arquivos. Mantenha-os na mesma pasta.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves out a part of this patient&apos;s dose.</source>
        <translation>A frase omite uma parte da dose deste paciente.</translation>
    </message>
    <message>
        <source>It leaves out the source&apos;s exception.</source>
        <translation>A frase omite a exceção da fonte.</translation>
    </message>
    <message>
        <source>It leaves out when this applies.</source>
        <translation>A frase omite quando isto se aplica.</translation>
    </message>
    <message>
        <source>It leaves out which patients this is for.</source>
        <translation>A frase omite para quais pacientes é.</translation>
    </message>
    <message>
        <source>It leaves out “{words}”, which may matter.</source>
        <translation>A frase omite “{words}”, o que pode ser importante.</translation>
    </message>
    <message>
        <source>It leaves out “{words}”.</source>
        <translation>A frase omite “{words}”.</translation>
    </message>
    <message numerus="yes">
        <source>It locked after {n} idle minute.</source>
        <comment>It locked after {n} idle minutes.</comment>
        <translation>
            <numerusform>Foi bloqueado após {n} minuto de inatividade.</numerusform>
            <numerusform>Foi bloqueado após {n} minutos de inatividade.</numerusform>
        </translation>
    </message>
    <message>
        <source>It locked while files were being added. Unlock it and add them again.</source>
        <translation>Ele foi bloqueado durante a adição de arquivos. Desbloqueie-o e adicione-os de novo.</translation>
    </message>
    <message>
        <source>It looks like one patient’s record, as it holds {why}, so it was kept out of the library, which is not encrypted. Add it in Patients instead.</source>
        <translation>Parece o prontuário de um paciente, pois contém {why}, por isso ficou fora da biblioteca, que não é criptografada. Adicione-o em Pacientes.</translation>
    </message>
    <message>
        <source>It looks like one patient’s record. It gives no answers, and waits for you to decide in the Library, or with `vade held list`.</source>
        <translation>Parece o prontuário de um paciente. Não é usado nas respostas e aguarda sua decisão na Biblioteca, ou com `vade held list`.</translation>
    </message>
    <message>
        <source>It makes an exception that the source does not.</source>
        <translation>A frase faz uma exceção que a fonte não faz.</translation>
    </message>
    <message>
        <source>It may cross-react with {allergen}, an allergy in the record, and no warning on that was found.</source>
        <translation>Pode ter reação cruzada com {allergen}, uma alergia do prontuário, e nenhuma advertência sobre isso foi encontrada.</translation>
    </message>
    <message>
        <source>It may still act.</source>
        <translation>Ainda pode estar agindo.</translation>
    </message>
    <message>
        <source>It says nothing that the source says.</source>
        <translation>A frase não diz nada do que a fonte diz.</translation>
    </message>
    <message>
        <source>It says of the patient what neither the question nor the source does.</source>
        <translation>A frase diz do paciente algo que nem a pergunta nem a fonte dizem.</translation>
    </message>
    <message>
        <source>It sets a limit on {measure}. {reason}</source>
        <translation>O trecho fixa um limite ({measure}). {reason}</translation>
    </message>
    <message>
        <source>It takes the place of your documents, history and settings.</source>
        <translation>Ele substitui seus documentos, seu histórico e suas configurações.</translation>
    </message>
    <message>
        <source>It warns about this use. Read it to judge.</source>
        <translation>O trecho adverte sobre este uso. Leia-o para avaliar.</translation>
    </message>
    <message>
        <source>It was kept out of the library, which is not encrypted and can be shared.</source>
        <translation>Ficou fora da biblioteca, que não é criptografada e pode ser compartilhada.</translation>
    </message>
    <message>
        <source>It was last recorded as current {age} ago.</source>
        <translation>Foi registrado como ativo pela última vez há {age}.</translation>
    </message>
    <message>
        <source>It was last recorded as taken {age} ago.</source>
        <translation>O uso foi registrado pela última vez há {age}.</translation>
    </message>
    <message numerus="yes">
        <source>It was made on {date} and has {n} document.</source>
        <comment>It was made on {date} and has {n} documents.</comment>
        <translation>
            <numerusform>Foi feito em {date} e tem {n} documento.</numerusform>
            <numerusform>Foi feito em {date} e tem {n} documentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>It was not checked: it is over {most} characters. Split it up.</source>
        <translation>Não foi verificada: tem mais de {most} caracteres. Divida-a.</translation>
    </message>
    <message>
        <source>It was recorded {age} ago.</source>
        <translation>Foi registrado há {age}.</translation>
    </message>
    <message>
        <source>It will be read again.</source>
        <translation>Será lido de novo.</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>italiano</translation>
    </message>
    <message>
        <source>Its attachments were not added. {why}</source>
        <translation>Os anexos não foram adicionados. {why}</translation>
    </message>
    <message>
        <source>Its compression is unusual. Unpack it and add the files.</source>
        <translation>A compactação é incomum. Descompacte-o e adicione os arquivos.</translation>
    </message>
    <message>
        <source>Its contents come when it has been read in full.</source>
        <translation>O sumário aparece quando a leitura terminar.</translation>
    </message>
    <message>
        <source>Its correct passage has been erased. Choose another, or delete it.</source>
        <translation>O trecho correto foi apagado. Escolha outro ou exclua a pergunta.</translation>
    </message>
    <message>
        <source>Its date could be {one} or {other}.</source>
        <translation>A data pode ser {one} ou {other}.</translation>
    </message>
    <message>
        <source>Its date is in the future.</source>
        <translation>A data está no futuro.</translation>
    </message>
    <message>
        <source>Its document was removed</source>
        <translation>O documento foi removido</translation>
    </message>
    <message>
        <source>Its full reading did not give the same document. Remove it and add it again.</source>
        <translation>A leitura completa não deu o mesmo documento. Remova-o e adicione-o de novo.</translation>
    </message>
    <message>
        <source>Its markup is nested too deeply. Print it to PDF and add that.</source>
        <translation>A marcação tem níveis demais. Imprima-o em PDF e adicione esse arquivo.</translation>
    </message>
    <message>
        <source>Its quote went when the source was erased from your library.</source>
        <translation>A citação desapareceu quando a fonte foi apagada da sua biblioteca.</translation>
    </message>
    <message>
        <source>Its source is retracted, superseded or veterinary.</source>
        <translation>A fonte foi retratada ou substituída, ou é veterinária.</translation>
    </message>
    <message>
        <source>Its sources have been erased from your library.</source>
        <translation>As fontes foram apagadas da sua biblioteca.</translation>
    </message>
    <message>
        <source>Its text is in an unknown encoding. Save it as UTF-8.</source>
        <translation>O texto está em uma codificação desconhecida. Salve-o como UTF-8.</translation>
    </message>
    <message>
        <source>Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec</source>
        <translation>jan. fev. mar. abr. mai. jun. jul. ago. set. out. nov. dez.</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>japonês</translation>
    </message>
    <message>
        <source>Keep as a teaching case…</source>
        <translation>Manter como caso didático…</translation>
    </message>
    <message>
        <source>Keep in Quality</source>
        <translation>Manter em Qualidade</translation>
    </message>
    <message>
        <source>Keep questions whose answers you know, and see how often Vade finds them. It tells you when a new document spoils one.</source>
        <translation>Guarde perguntas cujas respostas você conhece e veja com que frequência o Vade as encontra. Ele avisa quando um documento novo prejudica alguma.</translation>
    </message>
    <message>
        <source>Keeping the present library</source>
        <translation>Guardando a biblioteca atual</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Chave</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Palavras-chave</translation>
    </message>
    <message>
        <source>Kidney</source>
        <translation>Rim</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Kind of change</source>
        <translation>Tipo de alteração</translation>
    </message>
    <message>
        <source>Kind of entry</source>
        <translation>Tipo de registro</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>coreano</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Bula</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Language of the window</source>
        <translation>Idioma da janela</translation>
    </message>
    <message>
        <source>Latest results</source>
        <translation>Últimos resultados</translation>
    </message>
    <message>
        <source>Leave all out</source>
        <translation>Deixar todos de fora</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Deixar de fora</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Deixar de fora</translation>
    </message>
    <message>
        <source>Left out ({n})</source>
        <translation>De fora ({n})</translation>
    </message>
    <message>
        <source>Left out {name}: {value}</source>
        <translation>Dado deixado de fora ({name}): {value}</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <translation>Nível {level}</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licença</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Like a card that you have: {words}</source>
        <translation>Parecido com um que você já tem: {words}</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Vincular</translation>
    </message>
    <message>
        <source>Link editions</source>
        <translation>Vincular edições</translation>
    </message>
    <message>
        <source>Link to another edition…</source>
        <translation>Vincular a outra edição…</translation>
    </message>
    <message>
        <source>Listed in treatment</source>
        <translation>Citado no tratamento</translation>
    </message>
    <message>
        <source>Listing documents</source>
        <translation>Listando documentos</translation>
    </message>
    <message>
        <source>Liver</source>
        <translation>Fígado</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message numerus="yes">
        <source>Lock after {n} idle minute</source>
        <comment>Lock after {n} idle minutes</comment>
        <translation>
            <numerusform>Bloquear após {n} minuto de inatividade</numerusform>
            <numerusform>Bloquear após {n} minutos de inatividade</numerusform>
        </translation>
    </message>
    <message>
        <source>Lock the vault (Ctrl+Shift+L)</source>
        <translation>Bloquear o cofre (Ctrl+Shift+L)</translation>
    </message>
    <message>
        <source>Look for words</source>
        <translation>Procurar palavras</translation>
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
        <translation>Consultados: {medicines}. O Vade só encontra os alertas da sua biblioteca, pode deixar passar até esses, e não verifica doses.</translation>
    </message>
    <message>
        <source>Looked up: {medicines}. {nothing}Vade finds only what your library warns of, can miss that too, and does not check doses.</source>
        <translation>Consultados: {medicines}. {nothing}O Vade só encontra o que sua biblioteca adverte, também pode deixar passar isso, e não verifica doses.</translation>
    </message>
    <message>
        <source>Looking for doses, timings, thresholds and drugs…</source>
        <translation>Procurando doses, tempos, limiares e medicamentos…</translation>
    </message>
    <message>
        <source>Looking for editions</source>
        <translation>Procurando edições</translation>
    </message>
    <message>
        <source>Looking for identifiers…</source>
        <translation>Procurando identificadores…</translation>
    </message>
    <message>
        <source>Looking for patients’ records</source>
        <translation>Procurando prontuários de pacientes</translation>
    </message>
    <message>
        <source>Looking for the patient’s name…</source>
        <translation>Procurando o nome do paciente…</translation>
    </message>
    <message>
        <source>Make a card of it (C)</source>
        <translation>Criar um cartão com isto (C)</translation>
    </message>
    <message>
        <source>Make a test question</source>
        <translation>Criar pergunta de teste</translation>
    </message>
    <message>
        <source>Make cards</source>
        <translation>Criar cartões</translation>
    </message>
    <message>
        <source>Make cards from</source>
        <translation>Criar cartões de</translation>
    </message>
    <message>
        <source>Make cards from the section…</source>
        <translation>Criar cartões da seção…</translation>
    </message>
    <message>
        <source>Make cards…</source>
        <translation>Criar cartões…</translation>
    </message>
    <message>
        <source>Making the review</source>
        <translation>Preparando a revisão</translation>
    </message>
    <message>
        <source>Malagasy</source>
        <translation>malgaxe</translation>
    </message>
    <message>
        <source>Mark answers in Ask and make them test questions, or write some under Test questions. Vade runs them again whenever your documents or models change, and alerts you if it does worse. You can also run a set from a file.</source>
        <translation>Avalie respostas em Perguntar e transforme-as em perguntas de teste, ou escreva algumas em Perguntas de teste. O Vade as repete sempre que seus documentos ou modelos mudam, e avisa se piorar. Você também pode executar um conjunto de um arquivo.</translation>
    </message>
    <message>
        <source>Mark as read</source>
        <translation>Marcar como lido</translation>
    </message>
    <message>
        <source>Mark this answer</source>
        <translation>Avaliar esta resposta</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>Marked answers</source>
        <translation>Respostas avaliadas</translation>
    </message>
    <message>
        <source>Marks a neighbouring row</source>
        <translation>Marca uma linha vizinha</translation>
    </message>
    <message>
        <source>Match {number}</source>
        <translation>Ocorrência {number}</translation>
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
        <translation>Mensurável dentro desse intervalo: {amounts}.</translation>
    </message>
    <message>
        <source>Measurement to plot</source>
        <translation>Medida para o gráfico</translation>
    </message>
    <message>
        <source>Measurements over time</source>
        <translation>Evolução das medidas</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Median characters in a section</source>
        <translation>Caracteres por seção (mediana)</translation>
    </message>
    <message>
        <source>Medicine</source>
        <translation>Medicamento</translation>
    </message>
    <message>
        <source>Medicine review</source>
        <translation>Revisão da medicação</translation>
    </message>
    <message>
        <source>Medicine review: nothing found</source>
        <translation>Revisão da medicação: nada encontrado</translation>
    </message>
    <message numerus="yes">
        <source>Medicine review: {n} finding</source>
        <comment>Medicine review: {n} findings</comment>
        <translation>
            <numerusform>Revisão da medicação: {n} achado</numerusform>
            <numerusform>Revisão da medicação: {n} achados</numerusform>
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
        <translation>Menciona o tema de passagem</translation>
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
        <translation>Perguntas com falha</translation>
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
        <translation>Mais</translation>
    </message>
    <message>
        <source>More about this answer</source>
        <translation>Mais sobre esta resposta</translation>
    </message>
    <message>
        <source>More documents</source>
        <translation>Mais documentos</translation>
    </message>
    <message>
        <source>More for this patient</source>
        <translation>Mais opções para este paciente</translation>
    </message>
    <message>
        <source>More notes</source>
        <translation>Mais notas</translation>
    </message>
    <message>
        <source>More words to hide</source>
        <translation>Mais palavras a ocultar</translation>
    </message>
    <message>
        <source>Move to the bin (Delete)</source>
        <translation>Mover para a lixeira (Delete)</translation>
    </message>
    <message numerus="yes">
        <source>Moved to the bin: {n} document</source>
        <comment>Moved to the bin: {n} documents</comment>
        <translation>
            <numerusform>Na lixeira: {n} documento</numerusform>
            <numerusform>Na lixeira: {n} documentos</numerusform>
        </translation>
    </message>
    <message>
        <source>Moved to the bin: “{title}”</source>
        <translation>Na lixeira: “{title}”</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Múltipla escolha</translation>
    </message>
    <message>
        <source>NEW</source>
        <translation>NOVO</translation>
    </message>
    <message>
        <source>NEWLY RETRACTED</source>
        <translation>RECÉM-RETRATADO</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Name of the collection</source>
        <translation>Nome da coleção</translation>
    </message>
    <message>
        <source>Name the treatment, test or exposure first, then the condition. Vade lists the papers in your library that are on that topic, quotes what each found, and shows what is new when more arrive.</source>
        <translation>Indique primeiro o tratamento, o exame ou a exposição, e depois a doença. O Vade lista os artigos da sua biblioteca sobre o tema, cita os achados de cada um e mostra as novidades quando chegam outros.</translation>
    </message>
    <message>
        <source>Nearest passage</source>
        <translation>Trecho mais próximo</translation>
    </message>
    <message>
        <source>Nearest passage {number}</source>
        <translation>Trecho mais próximo {number}</translation>
    </message>
    <message>
        <source>Neither the quote nor its headings say that this dose is for children.</source>
        <translation>Nem a citação nem os seus títulos dizem que esta dose é para crianças.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Novo</translation>
    </message>
    <message>
        <source>New and changed files in these folders are added by themselves, also those that changed while Vade was closed. Deleting a file or unplugging a drive removes nothing.</source>
        <translation>Os arquivos novos ou alterados destas pastas são adicionados automaticamente, mesmo os que mudaram com o Vade fechado. Excluir um arquivo ou desconectar um disco não remove nada.</translation>
    </message>
    <message>
        <source>New case</source>
        <translation>Novo caso</translation>
    </message>
    <message>
        <source>New case (Ctrl+N)</source>
        <translation>Novo caso (Ctrl+N)</translation>
    </message>
    <message>
        <source>New collection</source>
        <translation>Nova coleção</translation>
    </message>
    <message>
        <source>New collection…</source>
        <translation>Nova coleção…</translation>
    </message>
    <message>
        <source>New or newly retracted</source>
        <translation>Novos ou recém-retratados</translation>
    </message>
    <message>
        <source>New passphrase</source>
        <translation>Nova frase secreta</translation>
    </message>
    <message>
        <source>New passphrase again</source>
        <translation>Repita a nova frase secreta</translation>
    </message>
    <message>
        <source>New review</source>
        <translation>Nova revisão</translation>
    </message>
    <message>
        <source>Newer edition</source>
        <translation>Edição mais recente</translation>
    </message>
    <message>
        <source>Next contradicted</source>
        <translation>Próxima contradição</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Próxima ocorrência</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Próxima página</translation>
    </message>
    <message>
        <source>No backup was made</source>
        <translation>Nenhum backup foi feito</translation>
    </message>
    <message>
        <source>No backup was made, as the library&apos;s files kept changing. Try again.</source>
        <translation>O backup não foi feito, pois os arquivos da biblioteca não paravam de mudar. Tente de novo.</translation>
    </message>
    <message>
        <source>No band of this dose surely holds the patient, so nothing is marked. Check the bands on the page.</source>
        <translation>Nenhuma faixa desta dose inclui com certeza o paciente, por isso nada é marcado. Confira as faixas na página.</translation>
    </message>
    <message>
        <source>No bookmarks yet</source>
        <translation>Ainda não há marcadores</translation>
    </message>
    <message>
        <source>No card can be made of these words. Select a whole sentence or row.</source>
        <translation>Não é possível fazer um cartão com estas palavras. Selecione uma frase ou linha inteira.</translation>
    </message>
    <message>
        <source>No cards are due</source>
        <translation>Não há cartões a revisar</translation>
    </message>
    <message>
        <source>No cards yet</source>
        <translation>Ainda não há cartões</translation>
    </message>
    <message>
        <source>No change matches.</source>
        <translation>Nenhuma alteração corresponde.</translation>
    </message>
    <message>
        <source>No conclusion or effect size was found in the abstract.</source>
        <translation>Não foi encontrada conclusão nem tamanho de efeito no resumo.</translation>
    </message>
    <message>
        <source>No conclusion was found in the abstract.</source>
        <translation>Não foi encontrada conclusão no resumo.</translation>
    </message>
    <message>
        <source>No current medicine was found in the record. Ask the patient.</source>
        <translation>Nenhum medicamento em uso foi encontrado no prontuário. Pergunte ao paciente.</translation>
    </message>
    <message>
        <source>No difference was found in their text.</source>
        <translation>Não foi encontrada diferença no texto.</translation>
    </message>
    <message>
        <source>No document has exactly these words.</source>
        <translation>Nenhum documento contém exatamente estas palavras.</translation>
    </message>
    <message>
        <source>No document matches</source>
        <translation>Nenhum documento corresponde</translation>
    </message>
    <message>
        <source>No documents here yet</source>
        <translation>Ainda não há documentos aqui</translation>
    </message>
    <message>
        <source>No dose, timing, threshold or drug to hide here. Choose your own words below.</source>
        <translation>Não há dose, tempo, limiar ou medicamento a ocultar aqui. Escolha suas próprias palavras abaixo.</translation>
    </message>
    <message>
        <source>No drug was recognised in the question or quotes, so none was checked.</source>
        <translation>Nenhum medicamento foi reconhecido na pergunta ou nas citações, por isso nenhum foi verificado.</translation>
    </message>
    <message>
        <source>No effect size was found in the abstract.</source>
        <translation>Não foi encontrado tamanho de efeito no resumo.</translation>
    </message>
    <message>
        <source>No file of a kind that Vade reads was found there.</source>
        <translation>Não foi encontrado ali nenhum arquivo de um tipo que o Vade leia.</translation>
    </message>
    <message>
        <source>No folder is watched yet.</source>
        <translation>Nenhuma pasta é monitorada ainda.</translation>
    </message>
    <message>
        <source>No heading has those words.</source>
        <translation>Nenhum título contém essas palavras.</translation>
    </message>
    <message>
        <source>No highlight or note has those words.</source>
        <translation>Nenhum destaque ou nota contém essas palavras.</translation>
    </message>
    <message>
        <source>No internet? A pack from a colleague brings documents, and can bring the models.</source>
        <translation>Sem internet? O pacote de um colega traz documentos e pode trazer os modelos.</translation>
    </message>
    <message>
        <source>No known drug allergies</source>
        <translation>Sem alergias medicamentosas conhecidas</translation>
    </message>
    <message>
        <source>No longer found in these words</source>
        <translation>Já não aparece com estas palavras</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Sem resultados</translation>
    </message>
    <message>
        <source>No maximum found in this section for this amount.</source>
        <translation>Nenhum máximo encontrado nesta seção para esta quantidade.</translation>
    </message>
    <message>
        <source>No measurable volume matches exactly. Nearest: {near}.</source>
        <translation>Nenhum volume mensurável corresponde exatamente. Mais próximo: {near}.</translation>
    </message>
    <message>
        <source>No note or FHIR bundle was found there.</source>
        <translation>Nenhuma nota ou bundle FHIR foi encontrado ali.</translation>
    </message>
    <message>
        <source>No pack was made</source>
        <translation>Nenhum pacote foi criado</translation>
    </message>
    <message>
        <source>No paper is on this topic. See Left out for the nearest, or try fewer words.</source>
        <translation>Nenhum artigo trata deste tema. Veja os mais próximos em De fora ou tente menos palavras.</translation>
    </message>
    <message>
        <source>No passage matches.</source>
        <translation>Nenhum trecho corresponde.</translation>
    </message>
    <message>
        <source>No passage near the question names it.</source>
        <translation>Nenhum trecho próximo da pergunta a cita.</translation>
    </message>
    <message>
        <source>No passage of the record answers this.</source>
        <translation>Nenhum trecho do prontuário responde a isto.</translation>
    </message>
    <message>
        <source>No passage surely answers the whole question.</source>
        <translation>Nenhum trecho responde com segurança à pergunta inteira.</translation>
    </message>
    <message>
        <source>No passage surely answers, and none mentions {names}.</source>
        <translation>Nenhum trecho responde com segurança, e nenhum menciona {names}.</translation>
    </message>
    <message>
        <source>No passage that answers the question names one of the options.</source>
        <translation>Nenhum trecho que responda à pergunta cita uma das opções.</translation>
    </message>
    <message>
        <source>No passage that surely answers the question names one of the options.</source>
        <translation>Nenhum trecho que responda com segurança à pergunta cita uma das opções.</translation>
    </message>
    <message>
        <source>No passage that was read mentions {names}.</source>
        <translation>Nenhum trecho lido menciona {names}.</translation>
    </message>
    <message>
        <source>No passage was found that confirms or contradicts it.</source>
        <translation>Não foi encontrado nenhum trecho que a confirme ou contradiga.</translation>
    </message>
    <message>
        <source>No passage was found that states the key fact. This is its page.</source>
        <translation>Nenhum trecho com o dado-chave foi encontrado. Esta é a página dele.</translation>
    </message>
    <message>
        <source>No passage was found. Try other words, or add documents in Library.</source>
        <translation>Nenhum trecho encontrado. Tente outras palavras ou adicione documentos na Biblioteca.</translation>
    </message>
    <message>
        <source>No patients yet</source>
        <translation>Ainda não há pacientes</translation>
    </message>
    <message>
        <source>No printer was found</source>
        <translation>Nenhuma impressora encontrada</translation>
    </message>
    <message>
        <source>No question matches.</source>
        <translation>Nenhuma pergunta corresponde.</translation>
    </message>
    <message>
        <source>No question was missed.</source>
        <translation>Nenhuma pergunta falhou.</translation>
    </message>
    <message>
        <source>No question with options was found. Give the question, then each option on a line of its own, as in “A. amoxicillin”.</source>
        <translation>Não foi encontrada nenhuma pergunta com opções. Escreva a pergunta e depois cada opção em sua própria linha, como “A. amoxicilina”.</translation>
    </message>
    <message>
        <source>No record of this search was kept. Ask again to see one.</source>
        <translation>Não foi guardado registro desta pesquisa. Pergunte de novo para vê-lo.</translation>
    </message>
    <message>
        <source>No sentence passed the check. Rely on the section.</source>
        <translation>Nenhuma frase passou na verificação. Baseie-se na seção.</translation>
    </message>
    <message>
        <source>No stage of the search found the right passage.</source>
        <translation>Nenhuma etapa da pesquisa encontrou o trecho correto.</translation>
    </message>
    <message>
        <source>No sure answer</source>
        <translation>Sem resposta segura</translation>
    </message>
    <message>
        <source>No sure answer yet</source>
        <translation>Ainda sem resposta segura</translation>
    </message>
    <message>
        <source>No sure answer.</source>
        <translation>Sem resposta segura.</translation>
    </message>
    <message>
        <source>No test questions</source>
        <translation>Não há perguntas de teste</translation>
    </message>
    <message>
        <source>No text could be read from it. If it is a scan, scan it more clearly.</source>
        <translation>Não foi possível ler nenhum texto. Se for uma digitalização, refaça-a com mais nitidez.</translation>
    </message>
    <message>
        <source>No whole or half tablet matches exactly. Nearest: {near}.</source>
        <translation>Nenhum número de comprimidos inteiros ou meios corresponde exatamente. Mais próximo: {near}.</translation>
    </message>
    <message>
        <source>No whole {form} matches exactly. Nearest: {near}.</source>
        <translation>Nenhum número inteiro de unidades ({form}) corresponde exatamente. Mais próximo: {near}.</translation>
    </message>
    <message>
        <source>No written answer: your writer is a server, and a record stays here.</source>
        <translation>Sem resposta redigida: seu redator é um servidor, e um prontuário não sai daqui.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>None found in the files. Ask the patient.</source>
        <translation>Nada encontrado nos arquivos. Pergunte ao paciente.</translation>
    </message>
    <message>
        <source>None has been chosen.</source>
        <translation>Nenhum foi escolhido.</translation>
    </message>
    <message>
        <source>None recorded, which does not mean that there are none.</source>
        <translation>Nenhuma registrada, o que não significa que não existam.</translation>
    </message>
    <message>
        <source>None recorded.</source>
        <translation>Nada registrado.</translation>
    </message>
    <message>
        <source>None relevant in the first 10</source>
        <translation>Nada relevante nos 10 primeiros</translation>
    </message>
    <message>
        <source>None yet. Make one in the Library.</source>
        <translation>Ainda não há. Crie uma na Biblioteca.</translation>
    </message>
    <message>
        <source>Not allergic to {allergy}</source>
        <translation>Sem alergia a {allergy}</translation>
    </message>
    <message>
        <source>Not calculated: {reason}.</source>
        <translation>Não calculado: {reason}.</translation>
    </message>
    <message>
        <source>Not converted to mL: {why}. Give the strength as it is made up.</source>
        <translation>Não convertido em mL: {why}. Indique a concentração da preparação final.</translation>
    </message>
    <message>
        <source>Not converted: the dose is already a volume or a count.</source>
        <translation>Não convertido: a dose já é um volume ou um número de unidades.</translation>
    </message>
    <message>
        <source>Not converted: there are several drugs. Ask for one of them.</source>
        <translation>Não convertido: há vários medicamentos. Pergunte por um só.</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Não encontrado</translation>
    </message>
    <message>
        <source>Not found in the record: {facts}.</source>
        <translation>Não encontrado no prontuário: {facts}.</translation>
    </message>
    <message>
        <source>Not fully read</source>
        <translation>Leitura incompleta</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>Não instalado</translation>
    </message>
    <message numerus="yes">
        <source>Not listed here: {n} other result.</source>
        <comment>Not listed here: {n} other results.</comment>
        <translation>
            <numerusform>Não consta aqui: mais {n} resultado.</numerusform>
            <numerusform>Não constam aqui: mais {n} resultados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>Not recognised, and so not checked: {names}.</source>
        <translation>Não reconhecido, e portanto não verificado: {names}.</translation>
    </message>
    <message numerus="yes">
        <source>Not searched, as not yet read in full: {n} document.</source>
        <comment>Not searched, as not yet read in full: {n} documents.</comment>
        <translation>
            <numerusform>Não consultado, por ainda não ter sido lido por inteiro: {n} documento.</numerusform>
            <numerusform>Não consultados, por ainda não terem sido lidos por inteiro: {n} documentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Não definido</translation>
    </message>
    <message>
        <source>Not settled</source>
        <translation>Inconclusivo</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>Não informado</translation>
    </message>
    <message>
        <source>Not used, as your question gives its own {name}: {value}</source>
        <translation>Dado não usado, pois sua pergunta já informa {name}: {value}</translation>
    </message>
    <message>
        <source>Not yet read in full, so not used for answers: {files}.</source>
        <translation>Leitura não concluída, portanto sem uso nas respostas: {files}.</translation>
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
        <translation>Notas e bundles FHIR ({kinds});;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Notes and FHIR bundles are kept here, apart from your library, encrypted under a passphrase that you choose.</source>
        <translation>As notas e os bundles FHIR ficam aqui, separados da sua biblioteca, criptografados com uma frase secreta que você escolhe.</translation>
    </message>
    <message>
        <source>Notes are not encrypted. Leave patients’ details out.</source>
        <translation>As notas não são criptografadas. Não inclua dados de pacientes.</translation>
    </message>
    <message>
        <source>Nothing found on:</source>
        <translation>Nada encontrado sobre:</translation>
    </message>
    <message>
        <source>Nothing has changed since {date}.</source>
        <translation>Nada mudou desde {date}.</translation>
    </message>
    <message>
        <source>Nothing in it was read. {why}</source>
        <translation>Nada foi lido nele. {why}</translation>
    </message>
    <message>
        <source>Nothing in this document is worded as a recommendation.</source>
        <translation>Nada neste documento está redigido como recomendação.</translation>
    </message>
    <message>
        <source>Nothing in this record yet</source>
        <translation>Este prontuário ainda está vazio</translation>
    </message>
    <message>
        <source>Nothing in your library mentions {name}.</source>
        <translation>Nada na sua biblioteca menciona {name}.</translation>
    </message>
    <message>
        <source>Nothing is missing yet</source>
        <translation>Ainda não falta nada</translation>
    </message>
    <message>
        <source>Nothing on this was found in your library.</source>
        <translation>Nada foi encontrado sobre isto na sua biblioteca.</translation>
    </message>
    <message>
        <source>Nothing to plot yet</source>
        <translation>Ainda não há dados para o gráfico</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Nada a revisar</translation>
    </message>
    <message>
        <source>Nothing was added. Open the vault first, then add the files.</source>
        <translation>Nada foi adicionado. Abra primeiro o cofre e depois adicione os arquivos.</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Nada foi encontrado.</translation>
    </message>
    <message>
        <source>Nothing was printed, as there are no such pages.</source>
        <translation>Nada foi impresso, pois essas páginas não existem.</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Nada foi restaurado</translation>
    </message>
    <message>
        <source>Of one file: {gap}</source>
        <translation>De um arquivo: {gap}</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Old reading</source>
        <translation>Leitura antiga</translation>
    </message>
    <message>
        <source>Older edition</source>
        <translation>Edição anterior</translation>
    </message>
    <message>
        <source>One of three</source>
        <translation>Uma das três</translation>
    </message>
    <message>
        <source>One of three quotes is right</source>
        <translation>Uma de três citações correta</translation>
    </message>
    <message>
        <source>One of three sections is right</source>
        <translation>Uma de três seções correta</translation>
    </message>
    <message>
        <source>One paper&apos;s conclusion reads most like “{option}”. This is an estimate that the check has not confirmed, and other papers may differ. Read the quote.{trouble}</source>
        <translation>A conclusão de um artigo aproxima-se mais de “{option}”. É uma estimativa que a verificação não confirmou, e outros artigos podem divergir. Leia a citação.{trouble}</translation>
    </message>
    <message>
        <source>One passage supports it and another contradicts it. Read each.</source>
        <translation>Um trecho a sustenta e outro a contradiz. Leia cada um.</translation>
    </message>
    <message>
        <source>One replaced the other in a watched folder.</source>
        <translation>Um substituiu o outro em uma pasta monitorada.</translation>
    </message>
    <message>
        <source>One source supports it and another contradicts it. Read each.</source>
        <translation>Uma fonte a sustenta e outra a contradiz. Leia cada uma.</translation>
    </message>
    <message>
        <source>Only a {kind} source speaks to it.</source>
        <translation>A única fonte que trata disto não é confiável ({kind}).</translation>
    </message>
    <message>
        <source>Only if the server asks for one</source>
        <translation>Só se o servidor pedir</translation>
    </message>
    <message>
        <source>Only if the server has several</source>
        <translation>Só se o servidor tiver vários</translation>
    </message>
    <message>
        <source>Only introduces what follows</source>
        <translation>Só introduz o que vem a seguir</translation>
    </message>
    <message>
        <source>Only part of your library was searched.</source>
        <translation>Só parte da sua biblioteca foi pesquisada.</translation>
    </message>
    <message>
        <source>Only what changed since the pack of {date}</source>
        <translation>Só o que mudou desde o pacote de {date}</translation>
    </message>
    <message numerus="yes">
        <source>Only {names} was searched: {n} document.</source>
        <comment>Only {names} was searched: {n} documents.</comment>
        <translation>
            <numerusform>Pesquisa limitada a {names}: {n} documento.</numerusform>
            <numerusform>Pesquisa limitada a {names}: {n} documentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only: {filters}</source>
        <translation>Somente: {filters}</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open Quality</source>
        <translation>Abrir Qualidade</translation>
    </message>
    <message>
        <source>Open it in Excel or LibreOffice, and save it as XLSX.</source>
        <translation>Abra-o no Excel ou LibreOffice e salve-o como XLSX.</translation>
    </message>
    <message>
        <source>Open it in PowerPoint or LibreOffice; save it as PPTX.</source>
        <translation>Abra-o no PowerPoint ou LibreOffice e salve-o como PPTX.</translation>
    </message>
    <message>
        <source>Open it in Word or LibreOffice, and save it as DOCX or PDF.</source>
        <translation>Abra-o no Word ou LibreOffice e salve-o como DOCX ou PDF.</translation>
    </message>
    <message>
        <source>Open it in a browser, and save it as HTML or print it as PDF.</source>
        <translation>Abra-o em um navegador e salve-o como HTML ou imprima-o como PDF.</translation>
    </message>
    <message>
        <source>Open it in a picture viewer, and save it as JPEG or PNG.</source>
        <translation>Abra-o em um visualizador de imagens e salve-o como JPEG ou PNG.</translation>
    </message>
    <message>
        <source>Open it, and export or print it as PDF.</source>
        <translation>Abra-o e exporte-o ou imprima-o como PDF.</translation>
    </message>
    <message>
        <source>Open the vault to add {file} to it.</source>
        <translation>Abra o cofre para adicionar {file}.</translation>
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
        <translation>Abrindo…</translation>
    </message>
    <message>
        <source>Opinion</source>
        <translation>Opinião</translation>
    </message>
    <message>
        <source>Option {label} has no label or no text. Give it both, or leave it out.</source>
        <translation>A opção {label} não tem letra ou não tem texto. Complete-a ou remova-a.</translation>
    </message>
    <message>
        <source>Option {label} is over {most} characters. Shorten it.</source>
        <translation>A opção {label} tem mais de {most} caracteres. Encurte-a.</translation>
    </message>
    <message>
        <source>Optional. A further model that helps to order the sections when a question or a document is not in English. Search works without it.</source>
        <translation>Opcional. Um modelo adicional que ajuda a ordenar as seções quando uma pergunta ou um documento não está em inglês. A pesquisa funciona sem ele.</translation>
    </message>
    <message>
        <source>Optional. A small language model, the writer, puts the marked line into a sentence or two.</source>
        <translation>Opcional. Um pequeno modelo de linguagem, o redator, transforma a linha marcada em uma ou duas frases.</translation>
    </message>
    <message>
        <source>Or journal</source>
        <translation>Ou periódico</translation>
    </message>
    <message>
        <source>Ordering</source>
        <translation>Ordenação</translation>
    </message>
    <message>
        <source>Orders them (reranker)</source>
        <translation>Ordena-os (reordenador)</translation>
    </message>
    <message>
        <source>Other trial or observational study</source>
        <translation>Outro ensaio ou estudo observacional</translation>
    </message>
    <message>
        <source>Other words of the quote to hide</source>
        <translation>Outras palavras da citação a ocultar</translation>
    </message>
    <message>
        <source>Other words to hide</source>
        <translation>Outras palavras a ocultar</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Evolução</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumo</translation>
    </message>
    <message>
        <source>Oxygen saturation</source>
        <translation>Saturação de oxigênio</translation>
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
        <translation>Empacotando documentos</translation>
    </message>
    <message>
        <source>Packing files</source>
        <translation>Empacotando arquivos</translation>
    </message>
    <message>
        <source>Packs and backups</source>
        <translation>Pacotes e backups</translation>
    </message>
    <message>
        <source>Page number</source>
        <translation>Número da página</translation>
    </message>
    <message numerus="yes">
        <source>Page {pages} could not be read, so no answer can come from there.</source>
        <comment>Pages {pages} could not be read, so no answer can come from there.</comment>
        <translation>
            <numerusform>Não foi possível ler a página {pages}, por isso nenhuma resposta pode vir dali.</numerusform>
            <numerusform>Não foi possível ler as páginas {pages}, por isso nenhuma resposta pode vir dali.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Pages of the source</source>
        <translation>Páginas da fonte</translation>
    </message>
    <message>
        <source>Papers left out</source>
        <translation>Artigos deixados de fora</translation>
    </message>
    <message>
        <source>Part of the page.</source>
        <translation>Parte da página.</translation>
    </message>
    <message>
        <source>Part of your library is in {languages}, which Vade cannot read clinically. Search it in its own words.</source>
        <translation>Parte da sua biblioteca está em {languages}, que o Vade não sabe interpretar clinicamente. Pesquise nela com as palavras dessa língua.</translation>
    </message>
    <message>
        <source>Parts of Quality</source>
        <translation>Partes de Qualidade</translation>
    </message>
    <message>
        <source>Parts of Settings</source>
        <translation>Partes de Configurações</translation>
    </message>
    <message>
        <source>Parts of the record</source>
        <translation>Partes do prontuário</translation>
    </message>
    <message>
        <source>Parts of the review</source>
        <translation>Partes da revisão</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Frase secreta</translation>
    </message>
    <message>
        <source>Passphrase again</source>
        <translation>Repita a frase secreta</translation>
    </message>
    <message>
        <source>Past or stopped</source>
        <translation>Passado ou suspenso</translation>
    </message>
    <message>
        <source>Paste a question, then its options: A. …  B. …</source>
        <translation>Cole uma pergunta e depois as opções: A. …  B. …</translation>
    </message>
    <message>
        <source>Paste the text to check</source>
        <translation>Cole o texto a verificar</translation>
    </message>
    <message>
        <source>Paste up to {most} sentences of a note, a handout or a chatbot’s reply. Each is compared with your own documents, and nothing is saved. A mark can be wrong, so read the quote under it.</source>
        <translation>Cole até {most} frases de uma nota, um folheto ou a resposta de um chatbot. Cada uma é comparada com seus documentos, e nada é salvo. Um veredito pode estar errado: leia a citação abaixo dele.</translation>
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
        <translation>polonês</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>População</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>Português</translation>
    </message>
    <message>
        <source>Possible allergy in the record: {name}</source>
        <translation>Possível alergia no prontuário: {name}</translation>
    </message>
    <message>
        <source>Possibly a current medicine: {name}.</source>
        <translation>Medicamento possivelmente em uso: {name}.</translation>
    </message>
    <message>
        <source>Pregnancy</source>
        <translation>Gravidez</translation>
    </message>
    <message>
        <source>Pregnancy and breastfeeding</source>
        <translation>Gravidez e amamentação</translation>
    </message>
    <message>
        <source>Preparing the model</source>
        <translation>Preparando o modelo</translation>
    </message>
    <message>
        <source>Present passphrase</source>
        <translation>Frase secreta atual</translation>
    </message>
    <message>
        <source>Press the bookmark on any quote, in Ask or in Search, and choose Make cards. Vade hides its doses, timings, thresholds and drugs, and asks again before you forget.</source>
        <translation>Clique no marcador de qualquer citação, em Perguntar ou em Pesquisar, e escolha Criar cartões. O Vade oculta doses, tempos, limiares e medicamentos, e pergunta de novo antes que você esqueça.</translation>
    </message>
    <message>
        <source>Press the bookmark on any quote, in Ask or in Search, to keep it here with a note of your own.</source>
        <translation>Clique no marcador de qualquer citação, em Perguntar ou em Pesquisar, para guardá-la aqui com uma nota sua.</translation>
    </message>
    <message>
        <source>Prevention</source>
        <translation>Prevenção</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Ocorrência anterior</translation>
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
        <translation>Imprimir (Ctrl+P), salvar como PDF (Ctrl+S) ou copiar</translation>
    </message>
    <message>
        <source>Print it (Ctrl+P)</source>
        <translation>Imprimir (Ctrl+P)</translation>
    </message>
    <message>
        <source>Print section</source>
        <translation>Imprimir seção</translation>
    </message>
    <message>
        <source>Print, save or copy section {number}</source>
        <translation>Imprimir, salvar ou copiar a seção {number}</translation>
    </message>
    <message>
        <source>Print, save or copy this section</source>
        <translation>Imprimir, salvar ou copiar esta seção</translation>
    </message>
    <message>
        <source>Printing</source>
        <translation>Imprimindo</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Probably {label}. {text}</source>
        <translation>Provavelmente {label}. {text}</translation>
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
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Proposed cards. Space ticks or unticks one</source>
        <translation>Cartões propostos. Espaço marca ou desmarca um</translation>
    </message>
    <message>
        <source>Publisher</source>
        <translation>Editora</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualidade</translation>
    </message>
    <message>
        <source>Quality alert: {alerts}</source>
        <translation>Alerta de qualidade: {alerts}</translation>
    </message>
    <message>
        <source>Quality also holds what you are deleting.

Marked answers: {marks}
Test questions: {tests}

Delete it there too?</source>
        <translation>Qualidade também contém o que você está excluindo.

Respostas avaliadas: {marks}
Perguntas de teste: {tests}

Excluir lá também?</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>Question about this patient</source>
        <translation>Pergunta sobre este paciente</translation>
    </message>
    <message>
        <source>Question and options</source>
        <translation>Pergunta e opções</translation>
    </message>
    <message>
        <source>Question set</source>
        <translation>Conjunto de perguntas</translation>
    </message>
    <message>
        <source>Question sets (*.jsonl *.json *.tsv *.gz)</source>
        <translation>Conjuntos de perguntas (*.jsonl *.json *.tsv *.gz)</translation>
    </message>
    <message>
        <source>Questions handled rightly</source>
        <translation>Perguntas bem tratadas</translation>
    </message>
    <message>
        <source>Questions leave this computer</source>
        <translation>As perguntas saem deste computador</translation>
    </message>
    <message>
        <source>Quote {number}</source>
        <translation>Citação {number}</translation>
    </message>
    <message>
        <source>Quotes</source>
        <translation>Citações</translation>
    </message>
    <message>
        <source>Quotes only</source>
        <translation>Só citações</translation>
    </message>
    <message>
        <source>Quoting</source>
        <translation>Citação</translation>
    </message>
    <message>
        <source>Quoting and safety notes</source>
        <translation>Citações e notas de segurança</translation>
    </message>
    <message>
        <source>RETRACTED</source>
        <translation>RETRATADO</translation>
    </message>
    <message>
        <source>RIS, for a reference manager</source>
        <translation>RIS, para gerenciador de referências</translation>
    </message>
    <message>
        <source>ROUGE-1, first quote</source>
        <translation>ROUGE-1, primeira citação</translation>
    </message>
    <message>
        <source>ROUGE-1, written answer</source>
        <translation>ROUGE-1, resposta redigida</translation>
    </message>
    <message>
        <source>ROUGE-L</source>
        <translation>ROUGE-L</translation>
    </message>
    <message>
        <source>ROUGE-L, first quote</source>
        <translation>ROUGE-L, primeira citação</translation>
    </message>
    <message>
        <source>ROUGE-L, written answer</source>
        <translation>ROUGE-L, resposta redigida</translation>
    </message>
    <message>
        <source>Randomised trial</source>
        <translation>Ensaio randomizado</translation>
    </message>
    <message>
        <source>Rank of the right passage: {ranks}</source>
        <translation>Posição do trecho correto: {ranks}</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Entendido como</translation>
    </message>
    <message>
        <source>Read as about: {terms} (carried over)</source>
        <translation>Interpretado como referente a: {terms} (do texto anterior)</translation>
    </message>
    <message>
        <source>Read as: {terms}</source>
        <translation>Interpretado como: {terms}</translation>
    </message>
    <message>
        <source>Read closely beside the question</source>
        <translation>Lido em detalhe junto com a pergunta</translation>
    </message>
    <message>
        <source>Read from a scan</source>
        <translation>Lido de digitalização</translation>
    </message>
    <message>
        <source>Read from a scan (OCR), so the words may be wrong. Check them against the page.</source>
        <translation>Lido de uma digitalização (OCR), por isso pode haver erros. Confira com a página.</translation>
    </message>
    <message>
        <source>Read from a scan (OCR). Check it against the image.</source>
        <translation>Lido de uma digitalização (OCR). Confira com a imagem.</translation>
    </message>
    <message>
        <source>Read from a scan (OCR). Check it on the page.</source>
        <translation>Lido de uma digitalização (OCR). Confira na página.</translation>
    </message>
    <message>
        <source>Read from the files by rules, which can miss things. Click a line to check it.</source>
        <translation>Lido dos arquivos por regras, que podem omitir dados. Clique numa linha para conferi-la.</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>Ler</translation>
    </message>
    <message>
        <source>Read it all before you share it. Rules miss some identifiers, and a rare illness or event can identify someone by itself. The saved file is not encrypted.</source>
        <translation>Leia tudo antes de compartilhar. As regras deixam passar alguns identificadores, e uma doença ou um evento raro pode bastar para identificar alguém. O arquivo salvo não é criptografado.</translation>
    </message>
    <message>
        <source>Read it at full width (F11)</source>
        <translation>Ler em largura total (F11)</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lendo</translation>
    </message>
    <message>
        <source>Reading again with the new reader</source>
        <translation>Relendo com o novo leitor</translation>
    </message>
    <message>
        <source>Reading failed</source>
        <translation>Falha na leitura</translation>
    </message>
    <message>
        <source>Reading is paused. Some documents give no answers yet, or use old readings.</source>
        <translation>A leitura está em pausa. Alguns documentos ainda não dão respostas ou usam leituras antigas.</translation>
    </message>
    <message>
        <source>Reading it failed ({cause}). Save or download it again.</source>
        <translation>A leitura falhou ({cause}). Salve-o ou baixe-o de novo.</translation>
    </message>
    <message>
        <source>Reading it had not ended after {seconds} seconds. Split it into smaller files.</source>
        <translation>A leitura não tinha terminado após {seconds} segundos. Divida-o em arquivos menores.</translation>
    </message>
    <message>
        <source>Reading it made no progress for {seconds} seconds. Save or download it again.</source>
        <translation>A leitura não avançou por {seconds} segundos. Salve-o ou baixe-o de novo.</translation>
    </message>
    <message>
        <source>Reading layout</source>
        <translation>Lendo o layout</translation>
    </message>
    <message>
        <source>Reading pages</source>
        <translation>Lendo as páginas</translation>
    </message>
    <message>
        <source>Reading papers</source>
        <translation>Lendo artigos</translation>
    </message>
    <message>
        <source>Reading text</source>
        <translation>Lendo o texto</translation>
    </message>
    <message>
        <source>Reading the conclusion</source>
        <translation>Lendo a conclusão</translation>
    </message>
    <message>
        <source>Reading the record…</source>
        <translation>Lendo o prontuário…</translation>
    </message>
    <message>
        <source>Reading vocabulary</source>
        <translation>Lendo o vocabulário</translation>
    </message>
    <message>
        <source>Reading your library</source>
        <translation>Lendo sua biblioteca</translation>
    </message>
    <message>
        <source>Reading your library…</source>
        <translation>Lendo sua biblioteca…</translation>
    </message>
    <message>
        <source>Reads like an answer</source>
        <translation>Parece uma resposta</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Reason for referral:</source>
        <translation>Motivo do encaminhamento:</translation>
    </message>
    <message>
        <source>Record: “{words}” [{place}]</source>
        <translation>Prontuário: “{words}” [{place}]</translation>
    </message>
    <message>
        <source>Recorded as past: {allergy}</source>
        <translation>Registrada como passada: {allergy}</translation>
    </message>
    <message>
        <source>Referral letter</source>
        <translation>Carta de encaminhamento</translation>
    </message>
    <message>
        <source>Referral letter for {name}</source>
        <translation>Carta de encaminhamento de {name}</translation>
    </message>
    <message>
        <source>Referral letter…</source>
        <translation>Carta de encaminhamento…</translation>
    </message>
    <message>
        <source>Related</source>
        <translation>Relacionado</translation>
    </message>
    <message>
        <source>Relevant among the first 10</source>
        <translation>Relevantes entre os 10 primeiros</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Remove the bookmark</source>
        <translation>Remover o marcador</translation>
    </message>
    <message>
        <source>Remove the file…</source>
        <translation>Remover o arquivo…</translation>
    </message>
    <message>
        <source>Remove the highlight (Delete)</source>
        <translation>Remover o destaque (Delete)</translation>
    </message>
    <message>
        <source>Remove the vocabulary “{name}”?</source>
        <translation>Remover o vocabulário “{name}”?</translation>
    </message>
    <message>
        <source>Remove this bookmark</source>
        <translation>Remover este marcador</translation>
    </message>
    <message>
        <source>Remove this bookmark and your note on it?</source>
        <translation>Remover este marcador e sua nota?</translation>
    </message>
    <message>
        <source>Remove this highlight and your note on it?</source>
        <translation>Remover este destaque e sua nota?</translation>
    </message>
    <message>
        <source>Remove this model</source>
        <translation>Remover este modelo</translation>
    </message>
    <message>
        <source>Remove this patient…</source>
        <translation>Remover este paciente…</translation>
    </message>
    <message>
        <source>Remove {file} from the record of {name}? This cannot be undone.</source>
        <translation>Remover {file} do prontuário de {name}? Não é possível desfazer.</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>Remover {name}</translation>
    </message>
    <message>
        <source>Remove {name} and every file of theirs from the vault? This cannot be undone.</source>
        <translation>Remover do cofre {name} e todos os seus arquivos? Não é possível desfazer.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Removido</translation>
    </message>
    <message>
        <source>Removing the model</source>
        <translation>Removendo o modelo</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Rename collection</source>
        <translation>Renomear coleção</translation>
    </message>
    <message>
        <source>Rename the patient</source>
        <translation>Renomear o paciente</translation>
    </message>
    <message>
        <source>Rename this collection…</source>
        <translation>Renomear esta coleção…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renomear…</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Reabrir</translation>
    </message>
    <message>
        <source>Reports a study or lists sources, and is not advice</source>
        <translation>Relata um estudo ou lista fontes; não é uma recomendação</translation>
    </message>
    <message>
        <source>Reranking</source>
        <translation>Reordenação</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurar um backup…</translation>
    </message>
    <message>
        <source>Restore the selected documents</source>
        <translation>Restaurar os documentos selecionados</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Restaurar este backup?</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Restaurando</translation>
    </message>
    <message>
        <source>Restoring originals</source>
        <translation>Restaurando os originais</translation>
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
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Retracted</source>
        <translation>Retratado</translation>
    </message>
    <message>
        <source>Retrieval</source>
        <translation>Pesquisa</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>going over cards</comment>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisão</translation>
    </message>
    <message>
        <source>Review queue</source>
        <translation>A revisar</translation>
    </message>
    <message>
        <source>Review queue ({n})</source>
        <translation>A revisar ({n})</translation>
    </message>
    <message>
        <source>Review the evidence on a topic</source>
        <translation>Revise as evidências sobre um tema</translation>
    </message>
    <message>
        <source>Review {id} is already on “{text}”, with the same filters.</source>
        <translation>A revisão {id} já trata de “{text}”, com os mesmos filtros.</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Revisada</translation>
    </message>
    <message>
        <source>Reviews</source>
        <translation>Revisões</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Correta</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Respostas corretas</translation>
    </message>
    <message>
        <source>Right option chosen</source>
        <translation>Opção correta escolhida</translation>
    </message>
    <message>
        <source>Right passage</source>
        <translation>Trecho correto</translation>
    </message>
    <message>
        <source>Right sections</source>
        <translation>Seções corretas</translation>
    </message>
    <message>
        <source>Right, when one was chosen</source>
        <translation>Correta, ao escolher uma</translation>
    </message>
    <message>
        <source>Right: {passage}</source>
        <translation>Correto: {passage}</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Via</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Executar</translation>
    </message>
    <message>
        <source>Run a set from a file…</source>
        <translation>Executar de um arquivo…</translation>
    </message>
    <message>
        <source>Running test questions</source>
        <translation>Executando perguntas de teste</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>russo</translation>
    </message>
    <message>
        <source>SUPERSEDED</source>
        <translation>SUBSTITUÍDO</translation>
    </message>
    <message>
        <source>Same patient</source>
        <translation>Mesmo paciente</translation>
    </message>
    <message>
        <source>Same person…</source>
        <translation>Mesma pessoa…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Save (Ctrl+Enter)</source>
        <translation>Salvar (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>Save a file that is not encrypted</source>
        <translation>Salvar um arquivo não criptografado</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Salvar como PDF</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Salvar como PDF…</translation>
    </message>
    <message>
        <source>Save as Word…</source>
        <translation>Salvar como Word…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Salvar como…</translation>
    </message>
    <message>
        <source>Save changes</source>
        <translation>Salvar alterações</translation>
    </message>
    <message>
        <source>Save it as PDF, DOCX, HTML or text.</source>
        <translation>Salve-o como PDF, DOCX, HTML ou texto.</translation>
    </message>
    <message>
        <source>Save the attachments, or print the message as PDF.</source>
        <translation>Salve os anexos ou imprima a mensagem como PDF.</translation>
    </message>
    <message>
        <source>Save the backup</source>
        <translation>Salvar o backup</translation>
    </message>
    <message>
        <source>Save the export</source>
        <translation>Salvar a exportação</translation>
    </message>
    <message>
        <source>Save the note (Ctrl+Enter)</source>
        <translation>Salvar a nota (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>Save the pack</source>
        <translation>Salvar o pacote</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Salvo</translation>
    </message>
    <message>
        <source>Saved in the system’s keyring</source>
        <translation>Salva no chaveiro do sistema</translation>
    </message>
    <message>
        <source>Saved on {date}. Your library may have changed since.</source>
        <translation>Salva em {date}. Sua biblioteca pode ter mudado desde então.</translation>
    </message>
    <message>
        <source>Saved {file}</source>
        <translation>{file} foi salvo</translation>
    </message>
    <message numerus="yes">
        <source>Saved {n} card in {file}. In Anki, choose File, Import.</source>
        <comment>Saved {n} cards in {file}. In Anki, choose File, Import.</comment>
        <translation>
            <numerusform>{n} cartão salvo em {file}. No Anki, escolha Arquivo, Importar.</numerusform>
            <numerusform>{n} cartões salvos em {file}. No Anki, escolha Arquivo, Importar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Salvando</translation>
    </message>
    <message>
        <source>Saving records</source>
        <translation>Salvando registros</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontuação</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Pesquisar</translation>
    </message>
    <message>
        <source>Search by title or file name</source>
        <translation>Pesquisar por título ou arquivo</translation>
    </message>
    <message>
        <source>Search for a drug or a word</source>
        <translation>Pesquisar medicamento ou palavra</translation>
    </message>
    <message>
        <source>Search for a topic, then press the bookmark on a passage to keep it or to make cards from it.</source>
        <translation>Pesquise um tema e clique no marcador de um trecho para guardá-lo ou criar cartões com ele.</translation>
    </message>
    <message>
        <source>Search for another passage</source>
        <translation>Pesquisar outro trecho</translation>
    </message>
    <message>
        <source>Search for the correct passage</source>
        <translation>Pesquisar o trecho correto</translation>
    </message>
    <message>
        <source>Search history</source>
        <translation>Pesquisar no histórico</translation>
    </message>
    <message>
        <source>Search in other languages</source>
        <translation>Pesquisa em outros idiomas</translation>
    </message>
    <message>
        <source>Search models</source>
        <translation>Modelos de pesquisa</translation>
    </message>
    <message>
        <source>Search only part of your library</source>
        <translation>Pesquisar só em parte da sua biblioteca</translation>
    </message>
    <message>
        <source>Search over time</source>
        <translation>Evolução da pesquisa</translation>
    </message>
    <message>
        <source>Search superseded editions too</source>
        <translation>Incluir edições substituídas</translation>
    </message>
    <message>
        <source>Search the changes</source>
        <translation>Pesquisar nas alterações</translation>
    </message>
    <message>
        <source>Search the documents</source>
        <translation>Pesquisar entre os documentos</translation>
    </message>
    <message>
        <source>Search the history</source>
        <translation>Pesquisar no histórico</translation>
    </message>
    <message>
        <source>Search the library</source>
        <translation>Pesquisar na biblioteca</translation>
    </message>
    <message>
        <source>Search titles and file names</source>
        <translation>Pesquisar títulos e arquivos</translation>
    </message>
    <message>
        <source>Search your library for a topic</source>
        <translation>Pesquise um tema na sua biblioteca</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Pesquisando</translation>
    </message>
    <message>
        <source>Searching only: {conditions}</source>
        <translation>Pesquisando só em: {conditions}</translation>
    </message>
    <message>
        <source>Searching the record and your library…</source>
        <translation>Pesquisando no prontuário e na sua biblioteca…</translation>
    </message>
    <message>
        <source>Searching your library…</source>
        <translation>Pesquisando na sua biblioteca…</translation>
    </message>
    <message>
        <source>Section right, when answered</source>
        <translation>Seção correta, ao responder</translation>
    </message>
    <message>
        <source>Section {number}</source>
        <translation>Seção {number}</translation>
    </message>
    <message>
        <source>See also:</source>
        <translation>Veja também:</translation>
    </message>
    <message>
        <source>See the quote for when and how often.</source>
        <translation>Veja na citação quando e com que frequência.</translation>
    </message>
    <message>
        <source>See {cited}</source>
        <translation>Ver {cited}</translation>
    </message>
    <message>
        <source>Select a document to see its details. Double-click to read it.</source>
        <translation>Selecione um documento para ver os detalhes. Clique duas vezes para lê-lo.</translation>
    </message>
    <message>
        <source>Select or type more to hide</source>
        <translation>Selecione ou digite o que ocultar</translation>
    </message>
    <message>
        <source>Select some words first.</source>
        <translation>Selecione algumas palavras primeiro.</translation>
    </message>
    <message>
        <source>Select some words of the document, then choose Highlight or Note.</source>
        <translation>Selecione palavras do documento e escolha Destacar ou Nota.</translation>
    </message>
    <message>
        <source>Sending the pages</source>
        <translation>Enviando as páginas</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>Enviado à impressora</translation>
    </message>
    <message>
        <source>Sentences checked</source>
        <translation>Frases verificadas</translation>
    </message>
    <message>
        <source>Sentences supported</source>
        <translation>Frases sustentadas</translation>
    </message>
    <message>
        <source>Separated by semicolons</source>
        <translation>Separados por “;”</translation>
    </message>
    <message>
        <source>Server address</source>
        <translation>Endereço do servidor</translation>
    </message>
    <message>
        <source>Server key</source>
        <translation>Chave do servidor</translation>
    </message>
    <message>
        <source>Server model</source>
        <translation>Modelo do servidor</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>Several lines may answer, so none is marked. Read them all.</source>
        <translation>Várias linhas podem responder, por isso nenhuma foi marcada. Leia todas.</translation>
    </message>
    <message>
        <source>Sex: {sex}</source>
        <translation>Sexo: {sex}</translation>
    </message>
    <message>
        <source>Shares rare words with the question</source>
        <translation>Tem palavras raras em comum com a pergunta</translation>
    </message>
    <message>
        <source>Should have declined</source>
        <translation>Deveria ter se abstido</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Mostrar mais</translation>
    </message>
    <message>
        <source>Show or hide the contents (F8)</source>
        <translation>Mostrar ou ocultar o sumário (F8)</translation>
    </message>
    <message>
        <source>Show or hide the sidebar (F9)</source>
        <translation>Mostrar ou ocultar a barra lateral (F9)</translation>
    </message>
    <message>
        <source>Show right and reviewed answers too</source>
        <translation>Incluir as corretas e as revisadas</translation>
    </message>
    <message>
        <source>Show the answer (Space)</source>
        <translation>Mostrar a resposta (Espaço)</translation>
    </message>
    <message>
        <source>Show the library’s folder</source>
        <translation>Mostrar a pasta da biblioteca</translation>
    </message>
    <message>
        <source>Show the models’ folder</source>
        <translation>Mostrar a pasta dos modelos</translation>
    </message>
    <message>
        <source>Show the pages that could not be searched</source>
        <translation>Mostrar as páginas em que não foi possível pesquisar</translation>
    </message>
    <message>
        <source>Show the quality alert</source>
        <translation>Mostrar o alerta de qualidade</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>Mostrar</translation>
    </message>
    <message numerus="yes">
        <source>Show {n} earlier line</source>
        <comment>Show {n} earlier lines</comment>
        <translation>
            <numerusform>Mostrar {n} linha anterior</numerusform>
            <numerusform>Mostrar {n} linhas anteriores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show {n} more</source>
        <comment>Show {n} more</comment>
        <translation>
            <numerusform>Mostrar mais {n}</numerusform>
            <numerusform>Mostrar mais {n}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show {n} more section</source>
        <comment>Show {n} more sections</comment>
        <translation>
            <numerusform>Mostrar mais {n} seção</numerusform>
            <numerusform>Mostrar mais {n} seções</numerusform>
        </translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Mostrado</translation>
    </message>
    <message>
        <source>Side effect</source>
        <translation>Efeito adverso</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Amostra</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>somali</translation>
    </message>
    <message>
        <source>Some documents are still being read.</source>
        <translation>Alguns documentos ainda estão sendo lidos.</translation>
    </message>
    <message>
        <source>Some documents could not be read in full. The Library says why.</source>
        <translation>Alguns documentos não puderam ser lidos por inteiro. A Biblioteca indica o motivo.</translation>
    </message>
    <message>
        <source>Some files were not added. Open their patient to see why.</source>
        <translation>Alguns arquivos não foram adicionados. Abra o paciente para ver o motivo.</translation>
    </message>
    <message>
        <source>Some pages could not be read: {files}.</source>
        <translation>Não foi possível ler algumas páginas: {files}.</translation>
    </message>
    <message>
        <source>Some pages of a note ({day}) could not be read.</source>
        <translation>Não foi possível ler algumas páginas de uma nota ({day}).</translation>
    </message>
    <message>
        <source>Some pages of {files} could not be read.</source>
        <translation>Não foi possível ler algumas páginas de {files}.</translation>
    </message>
    <message>
        <source>Something went wrong inside Vade ({error}).</source>
        <translation>Ocorreu um erro no Vade ({error}).</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fonte</translation>
    </message>
    <message>
        <source>Source types</source>
        <translation>Tipos de fonte</translation>
    </message>
    <message>
        <source>Sources disagree</source>
        <translation>As fontes divergem</translation>
    </message>
    <message>
        <source>Sources disagree on {side}</source>
        <translation>As fontes divergem sobre: {side}</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Espanhol</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Speed over time</source>
        <translation>Evolução da velocidade</translation>
    </message>
    <message>
        <source>Speeding up search</source>
        <translation>Acelerando a pesquisa</translation>
    </message>
    <message>
        <source>Start the review</source>
        <translation>Iniciar a revisão</translation>
    </message>
    <message>
        <source>Start with your own documents</source>
        <translation>Comece com seus próprios documentos</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Step and passage</source>
        <translation>Etapa e trecho</translation>
    </message>
    <message>
        <source>Steps of the search</source>
        <translation>Etapas da pesquisa</translation>
    </message>
    <message>
        <source>Still being read</source>
        <translation>Em leitura</translation>
    </message>
    <message>
        <source>Still being read. It will give answers once its headings and tables are known.</source>
        <translation>Ainda em leitura. Dará respostas quando seus títulos e tabelas forem reconhecidos.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Stop checking (Esc)</source>
        <translation>Parar a verificação (Esc)</translation>
    </message>
    <message>
        <source>Stop this work</source>
        <translation>Parar esta tarefa</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Parar de monitorar</translation>
    </message>
    <message>
        <source>Stop watching {folder}</source>
        <translation>Parar de monitorar {folder}</translation>
    </message>
    <message>
        <source>Stop writing</source>
        <translation>Parar a redação</translation>
    </message>
    <message>
        <source>Stop writing (Esc)</source>
        <translation>Parar a redação (Esc)</translation>
    </message>
    <message>
        <source>Stopped medicine: {name}.</source>
        <translation>Medicamento suspenso: {name}.</translation>
    </message>
    <message>
        <source>Stopped, so this may be out of date. Choose the review again to go on.</source>
        <translation>Interrompida, por isso pode estar desatualizada. Escolha a revisão de novo para continuar.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Interrompido.</translation>
    </message>
    <message>
        <source>Stopped. The rest of the text was not checked.</source>
        <translation>Interrompido. O resto do texto não foi verificado.</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Parando…</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Concentração</translation>
    </message>
    <message>
        <source>Strength, such as 250 mg/5 mL</source>
        <translation>Concentração, por ex., 250 mg/5 mL</translation>
    </message>
    <message>
        <source>Strike out</source>
        <translation>Riscar</translation>
    </message>
    <message>
        <source>Studies that you excluded, then the papers that came nearest to the topic.</source>
        <translation>Os estudos que você excluiu e, depois, os artigos mais próximos do tema.</translation>
    </message>
    <message>
        <source>Studies to show</source>
        <translation>Estudos a mostrar</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Estudo</translation>
    </message>
    <message>
        <source>Such as 14 kg, or pregnant</source>
        <translation>Por ex., 14 kg ou grávida</translation>
    </message>
    <message>
        <source>Such as: zinc for diarrhoea in children</source>
        <translation>Por ex.: zinco para diarreia em crianças</translation>
    </message>
    <message>
        <source>Suits a laptop with 4 GB of memory.</source>
        <translation>Adequado para um notebook com 4 GB de memória.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumo</translation>
    </message>
    <message>
        <source>Superseded</source>
        <translation>Substituído</translation>
    </message>
    <message>
        <source>Superseded by {newer}. Check the newer edition before you act on this.</source>
        <translation>Substituído por {newer}. Consulte a edição mais recente antes de agir.</translation>
    </message>
    <message>
        <source>Superseded. It answers only when a filter asks for it.</source>
        <translation>Substituído. Só responde quando um filtro o inclui.</translation>
    </message>
    <message>
        <source>Superseded: {name}</source>
        <translation>Substituído: {name}</translation>
    </message>
    <message>
        <source>Supported</source>
        <translation>Sustentado</translation>
    </message>
    <message>
        <source>Supported by section {number}</source>
        <translation>Sustentado pela seção {number}</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>suaíli</translation>
    </message>
    <message>
        <source>Systematic review</source>
        <translation>Revisão sistemática</translation>
    </message>
    <message>
        <source>Systolic blood pressure</source>
        <translation>Pressão arterial sistólica</translation>
    </message>
    <message>
        <source>Take to Patients</source>
        <translation>Levar para Pacientes</translation>
    </message>
    <message>
        <source>Taking names out of the history</source>
        <translation>Removendo nomes do histórico</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Termo</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testar</translation>
    </message>
    <message>
        <source>Test Vade on your documents</source>
        <translation>Testar o Vade com seus documentos</translation>
    </message>
    <message>
        <source>Test and use</source>
        <translation>Testar e usar</translation>
    </message>
    <message>
        <source>Test question</source>
        <translation>Pergunta de teste</translation>
    </message>
    <message>
        <source>Test questions</source>
        <translation>Perguntas de teste</translation>
    </message>
    <message>
        <source>Test the writer in use</source>
        <translation>Testar o redator em uso</translation>
    </message>
    <message>
        <source>Testing the writer</source>
        <translation>Testando o redator</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Arquivos de texto (*.txt)</translation>
    </message>
    <message>
        <source>Text of the source</source>
        <translation>Texto da fonte</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamanho do texto</translation>
    </message>
    <message>
        <source>Text to check</source>
        <translation>Texto a verificar</translation>
    </message>
    <message>
        <source>Textbook</source>
        <translation>Livro-texto</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>tailandês</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Não funcionou</translation>
    </message>
    <message>
        <source>That file is no longer in this patient&apos;s record.</source>
        <translation>Esse arquivo já não está no prontuário deste paciente.</translation>
    </message>
    <message>
        <source>That is above the maximum {cited}.</source>
        <translation>Isso ultrapassa o máximo {cited}.</translation>
    </message>
    <message>
        <source>That is below the minimum {cited}.</source>
        <translation>Isso fica abaixo do mínimo {cited}.</translation>
    </message>
    <message>
        <source>That is more than {most} paragraphs or rows. Take a smaller part at a time.</source>
        <translation>São mais de {most} parágrafos ou linhas. Use uma parte menor de cada vez.</translation>
    </message>
    <message>
        <source>That is over {most} characters. Paste one question at a time.</source>
        <translation>Isso passa de {most} caracteres. Cole uma pergunta de cada vez.</translation>
    </message>
    <message>
        <source>That is the cap, so others may be on the topic too: narrow it or add filters.</source>
        <translation>Esse é o limite, por isso outros também podem tratar do tema: restrinja-o ou adicione filtros.</translation>
    </message>
    <message>
        <source>That is too long to find. Give at most {most} characters.</source>
        <translation>É longo demais para procurar. Escreva no máximo {most} caracteres.</translation>
    </message>
    <message>
        <source>That names more than one thing: {names}. Give one of them.</source>
        <translation>Isso nomeia mais de uma coisa: {names}. Indique só uma.</translation>
    </message>
    <message>
        <source>That patient is no longer in the vault.</source>
        <translation>Esse paciente já não está no cofre.</translation>
    </message>
    <message>
        <source>That pregnancy must be over.</source>
        <translation>Essa gravidez já deve ter terminado.</translation>
    </message>
    <message>
        <source>That pregnancy would be past term by now.</source>
        <translation>Essa gravidez já teria passado do termo.</translation>
    </message>
    <message>
        <source>That question is no longer in the set. Run the set again.</source>
        <translation>Essa pergunta já não está no conjunto. Execute-o de novo.</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>A resposta</translation>
    </message>
    <message>
        <source>The archive holds no files that Vade reads.</source>
        <translation>O arquivo compactado não contém nada que o Vade leia.</translation>
    </message>
    <message>
        <source>The arrow keys move between points, and Enter opens one.</source>
        <translation>As setas passam de um ponto a outro, e Enter abre um deles.</translation>
    </message>
    <message>
        <source>The bin is empty</source>
        <translation>A lixeira está vazia</translation>
    </message>
    <message>
        <source>The birth date could also be {date}.</source>
        <translation>A data de nascimento também poderia ser {date}.</translation>
    </message>
    <message>
        <source>The bottom of that range is below the minimum {cited}.</source>
        <translation>O limite inferior desse intervalo fica abaixo do mínimo {cited}.</translation>
    </message>
    <message>
        <source>The closest sections, which are not an answer:</source>
        <translation>As seções mais próximas, que não são uma resposta:</translation>
    </message>
    <message>
        <source>The correct passage</source>
        <translation>O trecho correto</translation>
    </message>
    <message>
        <source>The day&apos;s maximum allows no more than {count} × {amount} {unit} in a day.</source>
        <translation>O máximo diário não permite mais de {count} × {amount} {unit} por dia.</translation>
    </message>
    <message>
        <source>The documents are in, but the rest is not done. {why}</source>
        <translation>Os documentos foram importados, mas falta o resto. {why}</translation>
    </message>
    <message>
        <source>The dose depends on the patient&apos;s {measure}, so every band is shown. Add the {measure} to your question to pick one.</source>
        <translation>A dose depende de um dado do paciente ({measure}), por isso todas as faixas são mostradas. Acrescente esse dado à pergunta para escolher uma.</translation>
    </message>
    <message>
        <source>The earlier backup has a patient vault, which is missing from this library.</source>
        <translation>O backup anterior tem um cofre de pacientes, que falta nesta biblioteca.</translation>
    </message>
    <message>
        <source>The embedder</source>
        <translation>O codificador</translation>
    </message>
    <message>
        <source>The encoder for passages</source>
        <translation>O codificador de trechos</translation>
    </message>
    <message>
        <source>The encoder for questions</source>
        <translation>O codificador de perguntas</translation>
    </message>
    <message>
        <source>The exact words and their page, with no written answer.</source>
        <translation>As palavras exatas e a página, sem resposta redigida.</translation>
    </message>
    <message>
        <source>The export was saved as {file}.</source>
        <translation>A exportação foi salva como {file}.</translation>
    </message>
    <message>
        <source>The figure</source>
        <translation>A figura</translation>
    </message>
    <message>
        <source>The first is relevant</source>
        <translation>O primeiro é relevante</translation>
    </message>
    <message>
        <source>The first section lacks part of the answer.</source>
        <translation>Falta parte da resposta na primeira seção.</translation>
    </message>
    <message>
        <source>The first year is after the second. Swap them.</source>
        <translation>O primeiro ano é posterior ao segundo. Inverta-os.</translation>
    </message>
    <message>
        <source>The folder that holds the models</source>
        <translation>A pasta que contém os modelos</translation>
    </message>
    <message>
        <source>The front of the chosen card</source>
        <translation>A frente do cartão escolhido</translation>
    </message>
    <message>
        <source>The language will change the next time you start Vade.</source>
        <translation>O idioma mudará na próxima vez que você iniciar o Vade.</translation>
    </message>
    <message>
        <source>The latest {measure}, {shown} ({when}), was NOT used, as it is no exact value in a known unit. Type one in the question.</source>
        <translation>O último valor ({measure}), {shown} ({when}), NÃO foi usado, pois não é um valor exato em uma unidade conhecida. Digite um na pergunta.</translation>
    </message>
    <message>
        <source>The letter</source>
        <translation>A carta</translation>
    </message>
    <message>
        <source>The library contradicts {label}, and supports the others.</source>
        <translation>A biblioteca contradiz {label} e sustenta as outras.</translation>
    </message>
    <message>
        <source>The library does not settle every option that it speaks of.</source>
        <translation>A biblioteca não resolve todas as opções a que se refere.</translation>
    </message>
    <message>
        <source>The library is backed up</source>
        <translation>O backup da biblioteca foi feito</translation>
    </message>
    <message>
        <source>The library is empty. Add documents first.</source>
        <translation>A biblioteca está vazia. Adicione documentos primeiro.</translation>
    </message>
    <message>
        <source>The library is restored</source>
        <translation>A biblioteca foi restaurada</translation>
    </message>
    <message>
        <source>The library mentions {names}, but no dose was found.</source>
        <translation>A biblioteca menciona {names}, mas nenhuma dose foi encontrada.</translation>
    </message>
    <message>
        <source>The library supports more than one option: {options}.</source>
        <translation>A biblioteca sustenta mais de uma opção: {options}.</translation>
    </message>
    <message>
        <source>The library supports none of the options, which does not make them false.</source>
        <translation>A biblioteca não sustenta nenhuma das opções, o que não as torna falsas.</translation>
    </message>
    <message>
        <source>The library supports {best}, but does not rule out {other}.</source>
        <translation>A biblioteca sustenta {best}, mas não exclui {other}.</translation>
    </message>
    <message>
        <source>The library supports {label}, and no rival option. Read its quote.</source>
        <translation>A biblioteca sustenta {label} e nenhuma outra opção. Leia a citação.</translation>
    </message>
    <message>
        <source>The library was restored</source>
        <translation>A biblioteca foi restaurada</translation>
    </message>
    <message>
        <source>The line that answers the question names it.</source>
        <translation>A linha que responde à pergunta a cita.</translation>
    </message>
    <message>
        <source>The lines round it were found too</source>
        <translation>As linhas vizinhas também foram encontradas</translation>
    </message>
    <message>
        <source>The marked line is under: {headings}</source>
        <translation>A linha marcada está sob: {headings}</translation>
    </message>
    <message>
        <source>The marked words are in a box.</source>
        <translation>As palavras marcadas estão em um quadro.</translation>
    </message>
    <message>
        <source>The medicines have not been checked.</source>
        <translation>Os medicamentos não foram verificados.</translation>
    </message>
    <message>
        <source>The medicines were not checked against {drugs}.</source>
        <translation>Os medicamentos não foram confrontados com {drugs}.</translation>
    </message>
    <message>
        <source>The nearest passage does not settle it. {reason}</source>
        <translation>O trecho mais próximo não permite concluir. {reason}</translation>
    </message>
    <message>
        <source>The nearest passage {reason}, so nothing is marked.</source>
        <translation>O trecho mais próximo {reason}. Por isso, nada foi marcado.</translation>
    </message>
    <message numerus="yes">
        <source>The nearest passage. It may not be about what you typed.</source>
        <comment>The {n} nearest passages. Some may not be about what you typed.</comment>
        <translation>
            <numerusform>O trecho mais próximo. Pode não tratar do que você digitou.</numerusform>
            <numerusform>Os {n} trechos mais próximos. Alguns podem não tratar do que você digitou.</numerusform>
        </translation>
    </message>
    <message>
        <source>The newest edition of these is not in the pack, so they may answer as if current</source>
        <translation>A edição mais recente destes não está no pacote, por isso podem responder como se fossem atuais</translation>
    </message>
    <message>
        <source>The next is due in {interval}.</source>
        <translation>O próximo será em {interval}.</translation>
    </message>
    <message>
        <source>The note</source>
        <translation>A nota</translation>
    </message>
    <message>
        <source>The note is empty.</source>
        <translation>A nota está vazia.</translation>
    </message>
    <message>
        <source>The one chosen here is newer, and answers instead</source>
        <translation>A escolhida aqui é mais recente e responde no lugar dela</translation>
    </message>
    <message>
        <source>The one chosen here is older, and stops answering</source>
        <translation>A escolhida aqui é anterior e deixa de responder</translation>
    </message>
    <message>
        <source>The other edition</source>
        <translation>A outra edição</translation>
    </message>
    <message>
        <source>The pack is imported</source>
        <translation>O pacote foi importado</translation>
    </message>
    <message>
        <source>The pack is ready</source>
        <translation>O pacote está pronto</translation>
    </message>
    <message>
        <source>The pack was not imported</source>
        <translation>O pacote não foi importado</translation>
    </message>
    <message>
        <source>The pages of the sources</source>
        <translation>As páginas das fontes</translation>
    </message>
    <message>
        <source>The paper&apos;s conclusion.</source>
        <translation>A conclusão do artigo.</translation>
    </message>
    <message>
        <source>The passage {reason}.</source>
        <translation>O trecho {reason}.</translation>
    </message>
    <message>
        <source>The passages that answer name more than one option: {options}. Read each.</source>
        <translation>Os trechos que respondem citam mais de uma opção: {options}. Leia cada um.</translation>
    </message>
    <message>
        <source>The passphrase has been changed.</source>
        <translation>A frase secreta foi alterada.</translation>
    </message>
    <message>
        <source>The passphrase is too short. Use at least {least} characters; several unrelated words are best.</source>
        <translation>A frase secreta é curta demais. Use pelo menos {least} caracteres; o melhor são várias palavras sem relação.</translation>
    </message>
    <message>
        <source>The patient vault is in the backup, encrypted under its present passphrase.</source>
        <translation>O cofre de pacientes está no backup, criptografado com a frase secreta atual.</translation>
    </message>
    <message>
        <source>The patient vault is locked. Unlock it first.</source>
        <translation>O cofre de pacientes está bloqueado. Desbloqueie-o primeiro.</translation>
    </message>
    <message>
        <source>The patient vault {path} is damaged. Restore a backup with `vade restore FILE`, which keeps the damaged vault too.</source>
        <translation>O cofre de pacientes {path} está danificado. Restaure um backup com `vade restore FILE`, que mantém também o cofre danificado.</translation>
    </message>
    <message>
        <source>The patient vault {vault} is damaged. Keep your earlier backups of it.</source>
        <translation>O cofre de pacientes {vault} está danificado. Guarde os backups anteriores dele.</translation>
    </message>
    <message>
        <source>The patient was removed. Backups made before now still hold the record.</source>
        <translation>O paciente foi removido. Os backups já feitos ainda contêm o prontuário.</translation>
    </message>
    <message>
        <source>The patient’s name</source>
        <translation>Nome do paciente</translation>
    </message>
    <message>
        <source>The picture of page {page} could not be drawn. Open the source to see it.</source>
        <translation>Não foi possível desenhar a imagem da página {page}. Abra a fonte para vê-la.</translation>
    </message>
    <message>
        <source>The present library is set aside, and kept until the bin is next emptied.</source>
        <translation>A biblioteca atual é posta de lado e mantida até a lixeira ser esvaziada.</translation>
    </message>
    <message>
        <source>The printer did not take the job. Check it, or save a PDF.</source>
        <translation>A impressora não aceitou o trabalho. Verifique-a ou salve um PDF.</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>A pergunta</translation>
    </message>
    <message>
        <source>The question asks for the odd one out, and {options} could each be it.</source>
        <translation>A pergunta pede a exceção, e qualquer uma destas poderia sê-lo: {options}.</translation>
    </message>
    <message>
        <source>The question asks for the odd one out, but the library supports them all.</source>
        <translation>A pergunta pede a exceção, mas a biblioteca sustenta todas.</translation>
    </message>
    <message>
        <source>The question has changed since. Weigh the options again.</source>
        <translation>A pergunta mudou desde então. Avalie as opções de novo.</translation>
    </message>
    <message>
        <source>The question is in {asked}, and a source below is in {sources}, which Vade can search but cannot read clinically, so nothing is marked or calculated. Read the source itself.</source>
        <translation>A pergunta está em {asked} e uma fonte abaixo em {sources}. O Vade pode pesquisar, mas não interpretar clinicamente: nada é marcado nem calculado. Leia a própria fonte.</translation>
    </message>
    <message>
        <source>The question is in {asked}, which Vade can search but cannot read clinically, so nothing is marked or calculated. Read the source itself.</source>
        <translation>A pergunta está em {asked}. O Vade pode pesquisar nessa língua, mas não interpretá-la clinicamente: nada é marcado nem calculado. Leia a própria fonte.</translation>
    </message>
    <message>
        <source>The question is over {most} characters, so it was not searched.</source>
        <translation>A pergunta tem mais de {most} caracteres, por isso não foi pesquisada.</translation>
    </message>
    <message>
        <source>The question is over {most} characters. Shorten it.</source>
        <translation>A pergunta tem mais de {most} caracteres. Encurte-a.</translation>
    </message>
    <message>
        <source>The question itself names {label}, so a mention of it shows nothing.</source>
        <translation>A própria pergunta cita {label}, por isso a menção não prova nada.</translation>
    </message>
    <message>
        <source>The question, as you would ask it</source>
        <translation>A pergunta, como você a faria</translation>
    </message>
    <message>
        <source>The quote does not name {drug}, so it cannot show the pair to be safe.</source>
        <translation>A citação não menciona {drug}, por isso não demonstra que a associação é segura.</translation>
    </message>
    <message>
        <source>The quote says nothing of overdose: it is not advice on poisoning.</source>
        <translation>A citação não fala de superdosagem: não é uma orientação para intoxicação.</translation>
    </message>
    <message>
        <source>The quote says nothing of {state}, which does not mean that it is safe.</source>
        <translation>A citação não fala deste caso ({state}), o que não significa que seja seguro.</translation>
    </message>
    <message>
        <source>The quote&apos;s exception may be this patient: “{words}”.</source>
        <translation>A exceção da citação pode abranger este paciente: “{words}”.</translation>
    </message>
    <message>
        <source>The quoted source warns of it with {drug}.</source>
        <translation>A fonte citada adverte sobre o seu uso com {drug}.</translation>
    </message>
    <message>
        <source>The reader crashed on it. Save or download it again.</source>
        <translation>O leitor falhou com este arquivo. Salve-o ou baixe-o de novo.</translation>
    </message>
    <message>
        <source>The record also has {value}, from a note without a date.</source>
        <translation>O prontuário também tem {value}, de uma nota sem data.</translation>
    </message>
    <message>
        <source>The record also has {value}, from the same day.</source>
        <translation>O prontuário também tem {value}, do mesmo dia.</translation>
    </message>
    <message>
        <source>The record has no recent word on pregnancy, on which a warning depends.</source>
        <translation>O prontuário não tem dados recentes sobre gravidez, da qual depende uma advertência.</translation>
    </message>
    <message>
        <source>The record has no {measure}, on which a warning depends.</source>
        <translation>Falta no prontuário um dado ({measure}) do qual depende uma advertência.</translation>
    </message>
    <message>
        <source>The record is incomplete</source>
        <translation>O prontuário está incompleto</translation>
    </message>
    <message>
        <source>The record is not sure of it.</source>
        <translation>O prontuário não dá isso como certo.</translation>
    </message>
    <message>
        <source>The record says nothing of allergies. Ask the patient.</source>
        <translation>O prontuário não diz nada sobre alergias. Pergunte ao paciente.</translation>
    </message>
    <message>
        <source>The record says that the patient died on {date}.</source>
        <translation>O prontuário diz que o paciente faleceu em {date}.</translation>
    </message>
    <message>
        <source>The record’s publication type</source>
        <translation>Tipo de publicação</translation>
    </message>
    <message>
        <source>The reranker</source>
        <translation>O reordenador</translation>
    </message>
    <message>
        <source>The rest share no word with it.</source>
        <translation>Os demais não têm nenhuma palavra em comum com ele.</translation>
    </message>
    <message>
        <source>The restore failed</source>
        <translation>A restauração falhou</translation>
    </message>
    <message>
        <source>The right option is {right}.</source>
        <translation>A opção correta: {right}.</translation>
    </message>
    <message>
        <source>The right passage was set aside: Vade judged that it {why}.</source>
        <translation>O trecho certo foi descartado: segundo o Vade, {why}.</translation>
    </message>
    <message>
        <source>The scan</source>
        <translation>A digitalização</translation>
    </message>
    <message>
        <source>The search models ({size})</source>
        <translation>Os modelos de pesquisa ({size})</translation>
    </message>
    <message>
        <source>The search models are not installed in {folder}. Run `vade models install`.</source>
        <translation>Os modelos de pesquisa não estão instalados em {folder}. Execute `vade models install`.</translation>
    </message>
    <message>
        <source>The section begins earlier.</source>
        <translation>A seção começa antes.</translation>
    </message>
    <message>
        <source>The section goes on.</source>
        <translation>A seção continua.</translation>
    </message>
    <message>
        <source>The selected words</source>
        <translation>As palavras selecionadas</translation>
    </message>
    <message>
        <source>The source advises against it in that case.</source>
        <translation>A fonte desaconselha nesse caso.</translation>
    </message>
    <message>
        <source>The source advises against it.</source>
        <translation>A fonte a desaconselha.</translation>
    </message>
    <message>
        <source>The source denies this, or advises against it.</source>
        <translation>A fonte nega ou desaconselha isto.</translation>
    </message>
    <message>
        <source>The source does not mention {said}.</source>
        <translation>A fonte não menciona {said}.</translation>
    </message>
    <message>
        <source>The source does not say that it may be given.</source>
        <translation>A fonte não diz que pode ser administrado.</translation>
    </message>
    <message>
        <source>The source does not say this of “{said}”.</source>
        <translation>A fonte não diz isto de “{said}”.</translation>
    </message>
    <message>
        <source>The source does not say whom it is for.</source>
        <translation>A fonte não diz para quem é.</translation>
    </message>
    <message>
        <source>The source does not say “{words}”.</source>
        <translation>A fonte não diz “{words}”.</translation>
    </message>
    <message>
        <source>The source does not speak of {name}.</source>
        <translation>A fonte não fala deste caso ({name}).</translation>
    </message>
    <message>
        <source>The source gives another {what}.</source>
        <translation>A fonte difere neste ponto: {what}.</translation>
    </message>
    <message>
        <source>The source gives no {sort} for this.</source>
        <translation>A fonte não especifica este ponto: {sort}.</translation>
    </message>
    <message>
        <source>The source gives that {sort} for only some of these patients.</source>
        <translation>A fonte dá esse dado ({sort}) só para alguns destes pacientes.</translation>
    </message>
    <message>
        <source>The source gives that {sort} for other patients.</source>
        <translation>A fonte dá esse dado ({sort}) para outros pacientes.</translation>
    </message>
    <message>
        <source>The source gives these patients a {sort} of their own.</source>
        <translation>A fonte indica outra coisa para estes pacientes ({sort}).</translation>
    </message>
    <message>
        <source>The source has no band for this patient&apos;s {sort}.</source>
        <translation>A fonte não tem faixa para este dado do paciente ({sort}).</translation>
    </message>
    <message>
        <source>The source has these the other way round.</source>
        <translation>A fonte os dá na ordem inversa.</translation>
    </message>
    <message>
        <source>The source is in another language, and Vade checks only English, French, Spanish and Portuguese.</source>
        <translation>A fonte está em outra língua, e o Vade só verifica inglês, francês, espanhol e português.</translation>
    </message>
    <message>
        <source>The source is less firm.</source>
        <translation>A fonte é menos categórica.</translation>
    </message>
    <message>
        <source>The source leaves this patient out: “{words}”.</source>
        <translation>A fonte exclui este paciente: “{words}”.</translation>
    </message>
    <message>
        <source>The source links “{words}” otherwise.</source>
        <translation>A fonte relaciona “{words}” de outra forma.</translation>
    </message>
    <message>
        <source>The source lists this as bad practice.</source>
        <translation>A fonte inclui isto entre as más práticas.</translation>
    </message>
    <message>
        <source>The source makes an exception of this.</source>
        <translation>A fonte trata isto como exceção.</translation>
    </message>
    <message>
        <source>The source may give {label} for another drug or patient. Read it.</source>
        <translation>A fonte pode dar {label} para outro medicamento ou outro paciente. Leia-a.</translation>
    </message>
    <message>
        <source>The source may leave this patient out: “{words}”.</source>
        <translation>A fonte talvez exclua este paciente: “{words}”.</translation>
    </message>
    <message>
        <source>The source says otherwise.</source>
        <translation>A fonte diz o contrário.</translation>
    </message>
    <message>
        <source>The source says these of different things.</source>
        <translation>A fonte diz isto de coisas diferentes.</translation>
    </message>
    <message>
        <source>The source says this of {family}.</source>
        <translation>A fonte diz isto de: {family}.</translation>
    </message>
    <message>
        <source>The source says this only of some.</source>
        <translation>A fonte só diz isto de alguns.</translation>
    </message>
    <message>
        <source>The source says this.</source>
        <translation>A fonte diz isto.</translation>
    </message>
    <message>
        <source>The source says “{theirs}”, not “{ours}”.</source>
        <translation>A fonte diz “{theirs}”, não “{ours}”.</translation>
    </message>
    <message>
        <source>The source says “{words}” here.</source>
        <translation>A fonte diz aqui “{words}”.</translation>
    </message>
    <message>
        <source>The system’s language</source>
        <translation>Idioma do sistema</translation>
    </message>
    <message>
        <source>The table has more rows above: show all</source>
        <translation>A tabela tem mais linhas acima: mostrar todas</translation>
    </message>
    <message>
        <source>The text has changed since this check. Check again.</source>
        <translation>O texto mudou desde esta verificação. Verifique de novo.</translation>
    </message>
    <message>
        <source>The text that will be saved</source>
        <translation>O texto que será salvo</translation>
    </message>
    <message>
        <source>The top of that range is above the maximum {cited}.</source>
        <translation>O limite superior desse intervalo ultrapassa o máximo {cited}.</translation>
    </message>
    <message>
        <source>The translations were made by a model, and no clinician has reviewed them. Quotes are never translated.</source>
        <translation>As traduções foram feitas por um modelo, e nenhum profissional clínico as revisou. As citações nunca são traduzidas.</translation>
    </message>
    <message>
        <source>The two passphrases differ. Type them again.</source>
        <translation>As duas frases secretas são diferentes. Digite-as de novo.</translation>
    </message>
    <message>
        <source>The upper limit of normal is taken as {upper}.</source>
        <translation>Considera-se {upper} como limite superior da normalidade.</translation>
    </message>
    <message>
        <source>The vault is locked</source>
        <translation>O cofre está bloqueado</translation>
    </message>
    <message>
        <source>The vault takes notes as text, DOCX, PDF or pictures, and FHIR bundles as JSON. Save it as one of those.</source>
        <translation>O cofre aceita notas em texto, DOCX, PDF ou imagem, e bundles FHIR em JSON. Salve-o em um desses formatos.</translation>
    </message>
    <message>
        <source>The vault was changed elsewhere. Unlock it again.</source>
        <translation>O cofre foi alterado em outro lugar. Desbloqueie-o de novo.</translation>
    </message>
    <message>
        <source>The vault was restored or given a new passphrase. Unlock it again.</source>
        <translation>O cofre foi restaurado ou mudou de frase secreta. Desbloqueie-o de novo.</translation>
    </message>
    <message>
        <source>The whole document</source>
        <translation>Todo o documento</translation>
    </message>
    <message>
        <source>The whole library</source>
        <translation>Toda a biblioteca</translation>
    </message>
    <message>
        <source>The writer failed</source>
        <translation>O redator falhou</translation>
    </message>
    <message>
        <source>The writer, {title} ({size})</source>
        <translation>O redator, {title} ({size})</translation>
    </message>
    <message>
        <source>There are no papers to review. Drop a PubMed or RIS export on this window.</source>
        <translation>Não há artigos para revisar. Solte uma exportação do PubMed ou RIS nesta janela.</translation>
    </message>
    <message>
        <source>There are too many words, or repeats of one, so it was not checked.</source>
        <translation>Há palavras demais, ou repetições de uma, por isso não foi verificada.</translation>
    </message>
    <message>
        <source>There are two options {label}. Paste one question at a time.</source>
        <translation>Há duas opções {label}. Cole uma pergunta de cada vez.</translation>
    </message>
    <message>
        <source>There is already a patient called {name}. For a namesake, add a year or a number.</source>
        <translation>Já existe um paciente chamado {name}. Para um homônimo, acrescente um ano ou um número.</translation>
    </message>
    <message>
        <source>There is no question. Give one before its options.</source>
        <translation>Não há pergunta. Escreva-a antes das opções.</translation>
    </message>
    <message>
        <source>There is no sentence to check. Give one or more.</source>
        <translation>Não há nenhuma frase para verificar. Escreva uma ou mais.</translation>
    </message>
    <message>
        <source>There is not enough memory to read it. Close other programs, or split the file.</source>
        <translation>Não há memória suficiente para lê-lo. Feche outros programas ou divida o arquivo.</translation>
    </message>
    <message>
        <source>These are not fully read or indexed, which the receiver must do</source>
        <translation>Estes não estão totalmente lidos ou indexados, o que o destinatário terá de fazer</translation>
    </message>
    <message>
        <source>These are the abstracts’ own words: click any to see them in their source. Level 1 is the strongest design.</source>
        <translation>São as palavras dos próprios resumos: clique para vê-las na fonte. O nível 1 é o desenho mais forte.</translation>
    </message>
    <message>
        <source>These are the passages that Vade weighed, best first. Open one in the final order to see what counted for it (+) and against it (−). A weight is no measure of whether the advice is right.</source>
        <translation>Estes são os trechos que o Vade avaliou, os melhores primeiro. Abra um na ordem final para ver o que contou a favor (+) e contra (−). O peso não indica se a recomendação está correta.</translation>
    </message>
    <message>
        <source>These files stay where they are. Their text is in the backup, but they are not</source>
        <translation>Estes arquivos ficam onde estão. O texto está no backup, mas eles não</translation>
    </message>
    <message>
        <source>These files were never copied, and are not where they were. Add them again</source>
        <translation>Estes arquivos nunca foram copiados e já não estão onde estavam. Adicione-os de novo</translation>
    </message>
    <message>
        <source>These give no answers, but saved answers still open them.</source>
        <translation>Não dão respostas, mas as respostas salvas ainda os abrem.</translation>
    </message>
    <message>
        <source>These have lost their original, and go as text alone</source>
        <translation>Estes perderam o original e vão só como texto</translation>
    </message>
    <message>
        <source>These sources differ: {sources}. Read each.</source>
        <translation>Estas fontes divergem: {sources}. Leia cada uma.</translation>
    </message>
    <message>
        <source>These were checked against {drugs}, by name and drug class, in the library&apos;s text, and no warning was found.</source>
        <translation>Foram confrontados com {drugs}, por nome e por classe, no texto da biblioteca, e nenhuma advertência foi encontrada.</translation>
    </message>
    <message>
        <source>These were checked against {drugs}, by name and drug class, in the library&apos;s text.</source>
        <translation>Foram confrontados com {drugs}, por nome e por classe, no texto da biblioteca.</translation>
    </message>
    <message>
        <source>They are versions {one} and {other} of one label.</source>
        <translation>São as versões {one} e {other} de uma mesma bula.</translation>
    </message>
    <message>
        <source>They find and order the sections, and the usual ones suit most libraries. Any BERT-family model can take their place. Your library is then indexed again, and you can keep asking.</source>
        <translation>Eles encontram e ordenam as seções, e os habituais servem para a maioria das bibliotecas. Qualquer modelo da família BERT pode substituí-los. Sua biblioteca é então reindexada, e você pode continuar perguntando.</translation>
    </message>
    <message>
        <source>They print the same {why}, and {share} of the older’s wording is in the newer.</source>
        <translation>Têm em comum: {why}. {share} do texto do mais antigo está no mais recente.</translation>
    </message>
    <message>
        <source>This advises against a use. Read all of it before dosing.</source>
        <translation>Isto desaconselha um uso. Leia tudo antes de definir a dose.</translation>
    </message>
    <message>
        <source>This case is too long to follow up. Ask it again in fewer words.</source>
        <translation>Este caso é longo demais para continuar. Pergunte de novo com menos palavras.</translation>
    </message>
    <message>
        <source>This computer lacks: {models}.</source>
        <translation>Falta neste computador: {models}.</translation>
    </message>
    <message>
        <source>This computer’s clock says {clock}, but Vade has already seen {seen}. Ages and doses depend on the date. Give it here, and set the clock if it is wrong.</source>
        <translation>O relógio deste computador marca {clock}, mas o Vade já viu a data {seen}. As idades e as doses dependem da data. Informe-a aqui e acerte o relógio se estiver errado.</translation>
    </message>
    <message>
        <source>This contradicts it</source>
        <translation>Isto o contradiz</translation>
    </message>
    <message>
        <source>This document cannot be drawn: {why}</source>
        <translation>Não é possível exibir este documento: {why}</translation>
    </message>
    <message>
        <source>This file is not encrypted. Delete it when you no longer need it.</source>
        <translation>Este arquivo não é criptografado. Exclua-o quando não precisar mais dele.</translation>
    </message>
    <message>
        <source>This has no band for {value}. Check that it applies to your patient.</source>
        <translation>Isto não tem faixa para {value}. Verifique se se aplica ao seu paciente.</translation>
    </message>
    <message>
        <source>This is a question, so it was not checked.</source>
        <translation>É uma pergunta, por isso não foi verificada.</translation>
    </message>
    <message>
        <source>This is advice against: it stands under “{heading}”.</source>
        <translation>Isto é desaconselhado: consta sob “{heading}”.</translation>
    </message>
    <message>
        <source>This is not a full check of allergies, interactions or contraindications.</source>
        <translation>Isto não é uma verificação completa de alergias, interações ou contraindicações.</translation>
    </message>
    <message>
        <source>This is not for the earlier patient ({facts}).</source>
        <translation>Isto não é para o paciente anterior ({facts}).</translation>
    </message>
    <message>
        <source>This is not from {source}, but from a document that cites it.</source>
        <translation>Isto não vem de {source}, mas de um documento que cita essa fonte.</translation>
    </message>
    <message>
        <source>This is said of its class: {name}.</source>
        <translation>Isto é dito da sua classe: {name}.</translation>
    </message>
    <message>
        <source>This is your unfinished letter, without anything added to the record since. For a new draft, close and discard it.</source>
        <translation>Esta é sua carta inacabada, sem o que foi adicionado ao prontuário desde então. Para um novo rascunho, feche-a e descarte-a.</translation>
    </message>
    <message>
        <source>This names it, but does not settle the question.</source>
        <translation>Este trecho a cita, mas não resolve a pergunta.</translation>
    </message>
    <message>
        <source>This names it, but not as the answer to this question.</source>
        <translation>Este trecho a cita, mas não como resposta a esta pergunta.</translation>
    </message>
    <message>
        <source>This page is about all patients, not this one.</source>
        <translation>Esta página trata de todos os pacientes, não deste em particular.</translation>
    </message>
    <message>
        <source>This page is too damaged or too heavy to draw.</source>
        <translation>Esta página está danificada ou é pesada demais para ser exibida.</translation>
    </message>
    <message>
        <source>This patient is in the vault already.</source>
        <translation>Este paciente já está no cofre.</translation>
    </message>
    <message>
        <source>This patient is outside “{words}”.</source>
        <translation>Este paciente está fora de “{words}”.</translation>
    </message>
    <message>
        <source>This patient is within “{words}”.</source>
        <translation>Este paciente está dentro de “{words}”.</translation>
    </message>
    <message>
        <source>This quote</source>
        <translation>Esta citação</translation>
    </message>
    <message>
        <source>This record cannot be read</source>
        <translation>Não é possível ler este prontuário</translation>
    </message>
    <message>
        <source>This section</source>
        <translation>Esta seção</translation>
    </message>
    <message>
        <source>This source differs.</source>
        <translation>Esta fonte diverge.</translation>
    </message>
    <message>
        <source>This source has been erased from your library.</source>
        <translation>Esta fonte foi apagada da sua biblioteca.</translation>
    </message>
    <message>
        <source>This source is about adults. It may not hold for a child.</source>
        <translation>Esta fonte trata de adultos. Pode não valer para uma criança.</translation>
    </message>
    <message>
        <source>This source is about children. It may not hold for an adult.</source>
        <translation>Esta fonte trata de crianças. Pode não valer para um adulto.</translation>
    </message>
    <message>
        <source>This source is from {year}. Practice may have changed since.</source>
        <translation>Esta fonte é de {year}. A prática pode ter mudado desde então.</translation>
    </message>
    <message>
        <source>This source is in the bin, so it no longer answers.</source>
        <translation>Esta fonte está na lixeira, por isso já não é usada nas respostas.</translation>
    </message>
    <message>
        <source>This source looks like one patient’s record, so it no longer answers.</source>
        <translation>Esta fonte parece o prontuário de um paciente, por isso já não é usada nas respostas.</translation>
    </message>
    <message>
        <source>This source was read by an earlier Vade, which could misplace headings and quote struck or hidden text. Check it against the original.</source>
        <translation>Esta fonte foi lida por uma versão anterior do Vade, que podia posicionar mal os títulos e citar texto riscado ou oculto. Confira com o original.</translation>
    </message>
    <message>
        <source>This supports it</source>
        <translation>Isto o sustenta</translation>
    </message>
    <message>
        <source>This text has {count} characters, and at most {most} can be checked at once. Check it in parts.</source>
        <translation>Este texto tem {count} caracteres, e só é possível verificar {most} de cada vez. Verifique-o por partes.</translation>
    </message>
    <message>
        <source>This text has {count} sentences, and at most {most} can be checked at once. Check it in parts.</source>
        <translation>Este texto tem {count} frases, e só é possível verificar {most} de cada vez. Verifique-o por partes.</translation>
    </message>
    <message>
        <source>This window now shows the backup.</source>
        <translation>Esta janela agora mostra o backup.</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Marcar todos</translation>
    </message>
    <message>
        <source>Time of each stage</source>
        <translation>Tempo de cada etapa</translation>
    </message>
    <message>
        <source>Time to an answer</source>
        <translation>Tempo de resposta</translation>
    </message>
    <message>
        <source>Time to the first sentence</source>
        <translation>Tempo até a primeira frase</translation>
    </message>
    <message>
        <source>Time to the quotes</source>
        <translation>Tempo até as citações</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronologia</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>To keep them, begin with “same patient”.</source>
        <translation>Para mantê-lo, comece com “mesmo paciente”.</translation>
    </message>
    <message>
        <source>To take it to Patients, unpack the archive and add it there.</source>
        <translation>Para levá-lo para Pacientes, descompacte o arquivo e adicione-o lá.</translation>
    </message>
    <message>
        <source>To year</source>
        <translation>Até o ano</translation>
    </message>
    <message>
        <source>To: [[recipient]]</source>
        <translation>Para: [[destinatário]]</translation>
    </message>
    <message>
        <source>Today’s date</source>
        <translation>Data de hoje</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Topics that were asked and not found show which documents to add. They are read from your history, and go when you delete it.</source>
        <translation>Os temas consultados e não encontrados indicam quais documentos adicionar. Vêm do seu histórico e desaparecem quando você o limpa.</translation>
    </message>
    <message>
        <source>Topics that were not found</source>
        <translation>Temas não encontrados</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>Transferir</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Ensaio</translation>
    </message>
    <message>
        <source>Try again now</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>Testar o exemplo</translation>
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
        <translation>Digite uma pergunta, com a idade ou o peso do paciente, se importar.
Digite só um medicamento ou uma doença para ver a sua página.
Ponha palavras entre “aspas” para localizar cada menção.</translation>
    </message>
    <message>
        <source>Type a word or a number to find.</source>
        <translation>Digite uma palavra ou um número para procurar.</translation>
    </message>
    <message>
        <source>Type or paste a note (Ctrl+N)</source>
        <translation>Digitar ou colar uma nota (Ctrl+N)</translation>
    </message>
    <message>
        <source>Type or paste it. It is encrypted with the rest of the record. If it gives no date of its own, it is dated today.</source>
        <translation>Digite ou cole. Ela é criptografada com o resto do prontuário. Se não tiver data, recebe a de hoje.</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translation>ucraniano</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>Incerto</translation>
    </message>
    <message>
        <source>Uncertain: {allergy}</source>
        <translation>Incerto: {allergy}</translation>
    </message>
    <message>
        <source>Uncertain: {said}</source>
        <translation>Incerto: {said}</translation>
    </message>
    <message>
        <source>Under another heading</source>
        <translation>Sob outro título</translation>
    </message>
    <message>
        <source>Under {volume} mL is too little to measure accurately.</source>
        <translation>Menos de {volume} mL é pouco demais para medir com exatidão.</translation>
    </message>
    <message>
        <source>Under: {headings}</source>
        <translation>Sob: {headings}</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Undo link</source>
        <translation>Desvincular</translation>
    </message>
    <message>
        <source>Undo the last grade (Ctrl+Z)</source>
        <translation>Desfazer a última avaliação (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Undo the link, so that both documents answer</source>
        <translation>Desfazer o vínculo, para que os dois documentos respondam</translation>
    </message>
    <message>
        <source>Undo the removal (Ctrl+Z)</source>
        <translation>Desfazer a remoção (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Unfold section {number}</source>
        <translation>Expandir a seção {number}</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Unlock the vault before you drop a patient’s files</source>
        <translation>Desbloqueie o cofre antes de soltar arquivos de um paciente</translation>
    </message>
    <message>
        <source>Unpack it, and add the files.</source>
        <translation>Descompacte-o e adicione os arquivos.</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>Descompactando</translation>
    </message>
    <message>
        <source>Unread pages</source>
        <translation>Páginas não lidas</translation>
    </message>
    <message>
        <source>Unsafe</source>
        <translation>Perigosa</translation>
    </message>
    <message>
        <source>Unsettled changes</source>
        <translation>Alterações pendentes</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>Desmarcar todos</translation>
    </message>
    <message>
        <source>Untick what you do not want to learn.</source>
        <translation>Desmarque o que não quer aprender.</translation>
    </message>
    <message>
        <source>Updating the database</source>
        <translation>Atualizando o banco de dados</translation>
    </message>
    <message>
        <source>Urdu</source>
        <translation>urdu</translation>
    </message>
    <message>
        <source>Use a GGUF file…</source>
        <translation>Usar um arquivo GGUF…</translation>
    </message>
    <message>
        <source>Use as a teaching case</source>
        <translation>Usar como caso didático</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>Use the default</source>
        <translation>Usar o padrão</translation>
    </message>
    <message>
        <source>Use this</source>
        <translation>Usar este</translation>
    </message>
    <message>
        <source>Use this date</source>
        <translation>Usar esta data</translation>
    </message>
    <message>
        <source>Use {name} as a teaching case? It is not encrypted, it goes into packs, and this patient’s doses can be quoted as answers to anyone’s question.</source>
        <translation>Usar {name} como caso didático? Não é criptografado, entra nos pacotes, e as doses deste paciente podem ser citadas como resposta à pergunta de qualquer pessoa.</translation>
    </message>
    <message>
        <source>Used {name}: {value}</source>
        <translation>Dado usado ({name}): {value}</translation>
    </message>
    <message>
        <source>Used {name}: {value}, which you confirmed</source>
        <translation>Dado usado ({name}): {value}, que você confirmou</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Usos</translation>
    </message>
    <message>
        <source>Vade added: {text}</source>
        <translation>O Vade acrescentou: {text}</translation>
    </message>
    <message>
        <source>Vade answers only from what you give it: guidelines, formularies, labels, papers. Drop files on this window, or try it on a short fictional handbook.</source>
        <translation>O Vade só responde a partir do que você lhe dá: diretrizes, formulários, bulas, artigos. Solte arquivos nesta janela ou experimente com um breve manual fictício.</translation>
    </message>
    <message>
        <source>Vade answers, though the library should have no answer.</source>
        <translation>O Vade responde, embora a biblioteca não devesse ter resposta.</translation>
    </message>
    <message>
        <source>Vade backups</source>
        <translation>Backups do Vade</translation>
    </message>
    <message>
        <source>Vade cannot open your library</source>
        <translation>O Vade não consegue abrir sua biblioteca</translation>
    </message>
    <message>
        <source>Vade cannot read this language clinically. It finds and highlights passages here, but marks nothing for a patient, and calculates, checks and writes nothing from them.</source>
        <translation>O Vade não faz leitura clínica deste idioma. Aqui ele localiza e destaca trechos, mas não marca nada para um paciente, nem calcula, verifica ou redige nada a partir deles.</translation>
    </message>
    <message>
        <source>Vade cannot tell what this allergy is to: {allergy}. Find out.</source>
        <translation>O Vade não consegue determinar a que é esta alergia: {allergy}. Averigue.</translation>
    </message>
    <message>
        <source>Vade checks a pack for damage, but cannot tell who made it. Import only from someone you trust.</source>
        <translation>O Vade verifica se um pacote está danificado, mas não sabe quem o criou. Só importe de alguém em quem você confia.</translation>
    </message>
    <message>
        <source>Vade chose {option}. {reason}</source>
        <translation>Escolha do Vade: {option}. {reason}</translation>
    </message>
    <message>
        <source>Vade does not put the right answer first.</source>
        <translation>O Vade não põe a resposta correta em primeiro lugar.</translation>
    </message>
    <message>
        <source>Vade does not read files without an extension. {why}</source>
        <translation>O Vade não lê arquivos sem extensão. {why}</translation>
    </message>
    <message>
        <source>Vade does not read this format. Save it as PDF, DOCX, HTML or text.</source>
        <translation>O Vade não lê este formato. Salve-o como PDF, DOCX, HTML ou texto.</translation>
    </message>
    <message>
        <source>Vade does not read {suffix} files. {why}</source>
        <translation>O Vade não lê arquivos {suffix}. {why}</translation>
    </message>
    <message>
        <source>Vade does not recognise it as a medicine.</source>
        <translation>O Vade não o reconhece como medicamento.</translation>
    </message>
    <message>
        <source>Vade fetches no papers. Drop exports from PubMed, Embase, Cochrane or Zotero (RIS, nbib, XML, BibTeX), or the papers’ PDFs, on this window.</source>
        <translation>O Vade não baixa artigos. Solte nesta janela exportações do PubMed, Embase, Cochrane ou Zotero (RIS, nbib, XML, BibTeX), ou os PDFs dos artigos.</translation>
    </message>
    <message>
        <source>Vade finds evidence, but does not rank options by likelihood.</source>
        <translation>O Vade encontra evidências, mas não ordena as opções por probabilidade.</translation>
    </message>
    <message>
        <source>Vade finds what your documents say on the question, and shows each option&apos;s line. It chooses only when they single one out, and nothing is saved.</source>
        <translation>O Vade procura o que seus documentos dizem sobre a pergunta e mostra a linha de cada opção. Só escolhe quando eles apontam uma única, e nada é salvo.</translation>
    </message>
    <message>
        <source>Vade gives no answer.</source>
        <translation>O Vade não dá resposta.</translation>
    </message>
    <message>
        <source>Vade has read this source again, and has corrected the headings above these words. Check that they still answer the question.</source>
        <translation>O Vade releu esta fonte e corrigiu os títulos acima destas palavras. Verifique se ainda respondem à pergunta.</translation>
    </message>
    <message>
        <source>Vade has read this source again, and no longer finds these words as they are here. They may have been misread, struck out or hidden. Check the source before you act on this.</source>
        <translation>O Vade releu esta fonte e já não encontra estas palavras como estão aqui. Podem ter sido mal lidas, riscadas ou ocultadas. Verifique a fonte antes de agir.</translation>
    </message>
    <message>
        <source>Vade is a reference tool, not a medical device, and has not been clinically validated. It can miss an answer or quote the wrong passage, so read each quote in its source before you act on it. It reads English, French, Spanish and Portuguese, and only searches other languages.</source>
        <translation>O Vade é uma ferramenta de consulta, não um dispositivo médico, e não foi validado clinicamente. Pode deixar passar uma resposta ou citar o trecho errado, por isso leia cada citação na fonte antes de agir. Interpreta inglês, francês, espanhol e português; em outras línguas, apenas pesquisa.</translation>
    </message>
    <message>
        <source>Vade is a reference tool, not a medical device, and is not clinically validated.</source>
        <translation>O Vade é uma ferramenta de consulta, não um dispositivo médico, e não é validado clinicamente.</translation>
    </message>
    <message>
        <source>Vade is already open on the library in {folder}. Use that window; it may be minimised or behind another.</source>
        <translation>O Vade já está aberto com a biblioteca em {folder}. Use essa janela; ela pode estar minimizada ou atrás de outra.</translation>
    </message>
    <message>
        <source>Vade knows common drug names and shorthand. Add your own, such as local brands, from a CSV file of two columns, or from MeSH XML, UMLS RRF or SNOMED RF2.</source>
        <translation>O Vade conhece nomes de medicamentos e abreviaturas comuns. Adicione os seus, como marcas locais, de um arquivo CSV de duas colunas, ou de MeSH XML, UMLS RRF ou SNOMED RF2.</translation>
    </message>
    <message>
        <source>Vade needs two small search models, and can use a third to write a short answer above the source. This download is the only time it uses the internet: your documents and questions stay on this computer, unless you name a server on another.</source>
        <translation>O Vade precisa de dois pequenos modelos de pesquisa e pode usar um terceiro para redigir uma resposta curta acima da fonte. Ele só usa a internet para este download: seus documentos e perguntas ficam neste computador, a menos que você indique um servidor em outro.</translation>
    </message>
    <message>
        <source>Vade packs</source>
        <translation>Pacotes do Vade</translation>
    </message>
    <message>
        <source>Vade searches this record and your library, and fills in age, weight, eGFR and pregnancy from the record. Questions asked here are not saved.</source>
        <translation>O Vade pesquisa neste prontuário e na sua biblioteca, e usa a idade, o peso, a TFGe e a gravidez do prontuário. As perguntas feitas aqui não são salvas.</translation>
    </message>
    <message>
        <source>Vade’s is right too…</source>
        <translation>A do Vade também vale…</translation>
    </message>
    <message>
        <source>Vade’s quote</source>
        <translation>Citação do Vade</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>Cofre</translation>
    </message>
    <message>
        <source>Vault settings</source>
        <translation>Configurações do cofre</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versão</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>vietnamita</translation>
    </message>
    <message>
        <source>WARNING:</source>
        <translation>ATENÇÃO:</translation>
    </message>
    <message>
        <source>Waiting for an import to finish or be stopped</source>
        <translation>Aguardando o fim ou a interrupção de uma importação</translation>
    </message>
    <message>
        <source>Waiting for another installation to finish</source>
        <translation>Aguardando o fim de outra instalação</translation>
    </message>
    <message>
        <source>Waiting for the import before it</source>
        <translation>Aguardando a importação anterior</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>Monitorar uma pasta</translation>
    </message>
    <message>
        <source>Watch a folder…</source>
        <translation>Monitorar uma pasta…</translation>
    </message>
    <message>
        <source>Watched folders</source>
        <translation>Pastas monitoradas</translation>
    </message>
    <message>
        <source>Watched folders ({n})</source>
        <translation>Pastas monitoradas ({n})</translation>
    </message>
    <message>
        <source>Ways to study (Ctrl+Tab)</source>
        <translation>Formas de estudar (Ctrl+Tab)</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Página web</translation>
    </message>
    <message>
        <source>Weigh the options</source>
        <translation>Avaliar as opções</translation>
    </message>
    <message>
        <source>Weigh the options (Ctrl+Enter)</source>
        <translation>Avaliar as opções (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>Weighing the options</source>
        <translation>Avaliando as opções</translation>
    </message>
    <message>
        <source>Weighing the options…</source>
        <translation>Avaliando as opções…</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Welcome to Vade</source>
        <translation>Boas-vindas ao Vade</translation>
    </message>
    <message>
        <source>What Vade showed</source>
        <translation>O que o Vade mostrou</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>O que mudou</translation>
    </message>
    <message>
        <source>What does the patient weigh?</source>
        <translation>Qual é o peso do paciente?</translation>
    </message>
    <message>
        <source>What is the eGFR?</source>
        <translation>Qual é a TFGe?</translation>
    </message>
    <message>
        <source>What is today’s date?</source>
        <translation>Qual é a data de hoje?</translation>
    </message>
    <message>
        <source>What was here is kept in {folder} until the bin is emptied.</source>
        <translation>O que havia aqui fica em {folder} até a lixeira ser esvaziada.</translation>
    </message>
    <message>
        <source>What was quoted is shaded.</source>
        <translation>O texto citado está sombreado.</translation>
    </message>
    <message>
        <source>When answered</source>
        <translation>Quando responde</translation>
    </message>
    <message>
        <source>When sources disagree, your country’s comes first. The others are still shown.</source>
        <translation>Quando as fontes divergem, a do seu país vem primeiro. As outras continuam visíveis.</translation>
    </message>
    <message>
        <source>Who is the patient?</source>
        <translation>Quem é o paciente?</translation>
    </message>
    <message>
        <source>Whole library</source>
        <translation>Toda a biblioteca</translation>
    </message>
    <message numerus="yes">
        <source>Whose file is this?</source>
        <comment>Whose files are these?</comment>
        <translation>
            <numerusform>De quem é este arquivo?</numerusform>
            <numerusform>De quem são estes arquivos?</numerusform>
        </translation>
    </message>
    <message>
        <source>With effect sizes</source>
        <translation>Com tamanho de efeito</translation>
    </message>
    <message>
        <source>With this section&apos;s strength, “{strength}”{each}:</source>
        <translation>Com a concentração desta seção, “{strength}”{each}:</translation>
    </message>
    <message>
        <source>With your strength, “{strength}”{each}:</source>
        <translation>Com a sua concentração, “{strength}”{each}:</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Retirado</translation>
    </message>
    <message>
        <source>Within that range: {amounts}.</source>
        <translation>Dentro desse intervalo: {amounts}.</translation>
    </message>
    <message>
        <source>Word document</source>
        <translation>Documento do Word</translation>
    </message>
    <message>
        <source>Words of the section</source>
        <translation>Texto da seção</translation>
    </message>
    <message>
        <source>Words to find</source>
        <translation>Palavras a localizar</translation>
    </message>
    <message>
        <source>Words to look for</source>
        <translation>Palavras a procurar</translation>
    </message>
    <message>
        <source>Words to search for</source>
        <translation>Palavras a pesquisar</translation>
    </message>
    <message>
        <source>Works offline</source>
        <translation>Funciona sem internet</translation>
    </message>
    <message>
        <source>Write a note on it (N)</source>
        <translation>Escrever uma nota (N)</translation>
    </message>
    <message>
        <source>Write a note…</source>
        <translation>Escrever nota…</translation>
    </message>
    <message>
        <source>Write a test question…</source>
        <translation>Nova pergunta de teste…</translation>
    </message>
    <message>
        <source>Write answers too (slow)</source>
        <translation>Redigir também (lento)</translation>
    </message>
    <message>
        <source>Write each year in full, such as 2019.</source>
        <translation>Escreva cada ano completo, por exemplo 2019.</translation>
    </message>
    <message>
        <source>Write or edit its note (N)</source>
        <translation>Escrever ou editar a nota (N)</translation>
    </message>
    <message>
        <source>Write the date as 2023, 2023-10 or 2023-10-16, not {date}.</source>
        <translation>Escreva a data como 2023, 2023-10 ou 2023-10-16, não {date}.</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Redação</translation>
    </message>
    <message>
        <source>Writing an answer…</source>
        <translation>Redigindo uma resposta…</translation>
    </message>
    <message>
        <source>Writing… Each sentence is checked before it is shown.</source>
        <translation>Redigindo… Cada frase é verificada antes de ser mostrada.</translation>
    </message>
    <message>
        <source>Written answer</source>
        <translation>Resposta redigida</translation>
    </message>
    <message>
        <source>Written answer repeats its quote</source>
        <translation>A resposta redigida repete a citação</translation>
    </message>
    <message>
        <source>Written answer right, when shown</source>
        <translation>Resposta redigida correta, se mostrada</translation>
    </message>
    <message>
        <source>Written answer shown</source>
        <translation>Resposta redigida mostrada</translation>
    </message>
    <message>
        <source>Written answer:</source>
        <translation>Resposta redigida:</translation>
    </message>
    <message>
        <source>Written answers</source>
        <translation>Respostas redigidas</translation>
    </message>
    <message>
        <source>Written from the section below</source>
        <translation>Redigida a partir da seção abaixo</translation>
    </message>
    <message>
        <source>Written sentences</source>
        <translation>Frases redigidas</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Errada</translation>
    </message>
    <message>
        <source>Wrong first quote</source>
        <translation>Primeira citação errada</translation>
    </message>
    <message>
        <source>Wrong option</source>
        <translation>Opção errada</translation>
    </message>
    <message>
        <source>Wrong or incomplete section</source>
        <translation>Seção errada ou incompleta</translation>
    </message>
    <message>
        <source>Wrong passphrase. Check Caps Lock and the keyboard layout, and try again.</source>
        <translation>Frase secreta incorreta. Verifique o Caps Lock e o layout do teclado, e tente de novo.</translation>
    </message>
    <message>
        <source>Wrong quote</source>
        <translation>Citação errada</translation>
    </message>
    <message>
        <source>Wrong row</source>
        <translation>Linha errada</translation>
    </message>
    <message>
        <source>Wrongly</source>
        <translation>Por engano</translation>
    </message>
    <message>
        <source>Wrongly declined</source>
        <translation>Abstenção indevida</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Ano</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Anos</translation>
    </message>
    <message>
        <source>You can add documents in the Library meanwhile, and change this in Settings.</source>
        <translation>Enquanto isso, você pode adicionar documentos na Biblioteca, e alterar isto em Configurações.</translation>
    </message>
    <message>
        <source>You can try again (a download resumes), install from a folder that holds the files</source>
        <translation>Você pode tentar de novo (o download é retomado), instalar de uma pasta que contenha os arquivos</translation>
    </message>
    <message numerus="yes">
        <source>You excluded {n} study.</source>
        <comment>You excluded {n} studies.</comment>
        <translation>
            <numerusform>Você excluiu {n} estudo.</numerusform>
            <numerusform>Você excluiu {n} estudos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You had begun this note. It is not in the record until you save it.</source>
        <translation>Você tinha começado esta nota. Ela só entra no prontuário quando você a salvar.</translation>
    </message>
    <message>
        <source>You have all of these cards already, or ones like them.</source>
        <translation>Você já tem todos estes cartões, ou outros parecidos.</translation>
    </message>
    <message>
        <source>You said: {verdict}…</source>
        <translation>Sua avaliação: {verdict}…</translation>
    </message>
    <message>
        <source>Your country</source>
        <translation>Seu país</translation>
    </message>
    <message>
        <source>Your documents, history and settings will be as they were just before it.</source>
        <translation>Seus documentos, seu histórico e suas configurações ficarão como estavam logo antes.</translation>
    </message>
    <message>
        <source>Your highlights and notes</source>
        <translation>Seus destaques e notas</translation>
    </message>
    <message>
        <source>Your library changes or forbids the dose of {drug} with {fact}, so the usual dose is not marked or calculated. Read its warning first.</source>
        <translation>Sua biblioteca altera ou proíbe a dose de {drug} neste caso ({fact}), por isso a dose habitual não é marcada nem calculada. Leia primeiro a advertência.</translation>
    </message>
    <message>
        <source>Your library does not change until the backup has been checked.</source>
        <translation>Sua biblioteca não muda até o backup ser verificado.</translation>
    </message>
    <message>
        <source>Your library does not mention it</source>
        <translation>Sua biblioteca não o menciona</translation>
    </message>
    <message>
        <source>Your library does not name it.</source>
        <translation>Sua biblioteca não o cita.</translation>
    </message>
    <message>
        <source>Your library does not single one out</source>
        <translation>Sua biblioteca não aponta uma única opção</translation>
    </message>
    <message>
        <source>Your library has changed since this check. Check again.</source>
        <translation>Sua biblioteca mudou desde esta verificação. Verifique de novo.</translation>
    </message>
    <message>
        <source>Your library has changed since. Weigh the options again.</source>
        <translation>Sua biblioteca mudou desde então. Avalie as opções de novo.</translation>
    </message>
    <message>
        <source>Your library has no document that Vade knows as {source}.</source>
        <translation>Sua biblioteca não tem nenhum documento que o Vade conheça como {source}.</translation>
    </message>
    <message>
        <source>Your library has no section on it</source>
        <translation>Sua biblioteca não tem nenhuma seção sobre isto</translation>
    </message>
    <message>
        <source>Your library has no warning on it to check against.</source>
        <translation>Sua biblioteca não tem nenhuma advertência sobre ele com que verificá-lo.</translation>
    </message>
    <message>
        <source>Your library has nothing on {names}.</source>
        <translation>Sua biblioteca não tem nada sobre {names}.</translation>
    </message>
    <message>
        <source>Your library has {count} more on this.</source>
        <translation>Sua biblioteca tem mais {count} sobre isto.</translation>
    </message>
    <message>
        <source>Your library has:</source>
        <translation>Sua biblioteca tem:</translation>
    </message>
    <message>
        <source>Your library is silent on this, as far as Vade can find. Check another source.</source>
        <translation>Até onde o Vade conseguiu encontrar, sua biblioteca nada diz sobre isto. Consulte outra fonte.</translation>
    </message>
    <message>
        <source>Your library mentions {name}, but Vade found no section on it. Try a search.</source>
        <translation>Sua biblioteca menciona {name}, mas o Vade não encontrou nenhuma seção a respeito. Tente uma pesquisa.</translation>
    </message>
    <message>
        <source>Your library&apos;s documents in {language} were not checked, as Vade cannot read it clinically.</source>
        <translation>Os documentos da sua biblioteca em {language} não foram consultados, pois o Vade não sabe interpretar essa língua clinicamente.</translation>
    </message>
    <message>
        <source>Your note</source>
        <translation>Sua nota</translation>
    </message>
    <message>
        <source>Your own GGUF file</source>
        <translation>Seu próprio arquivo GGUF</translation>
    </message>
    <message>
        <source>Your own names for things</source>
        <translation>Seu próprio vocabulário</translation>
    </message>
    <message>
        <source>Your own server</source>
        <translation>Seu próprio servidor</translation>
    </message>
    <message>
        <source>Your questions will be kept here.</source>
        <translation>Suas perguntas ficarão aqui.</translation>
    </message>
    <message>
        <source>Your sources disagree about {options}. Read each.</source>
        <translation>Suas fontes divergem sobre {options}. Leia cada uma.</translation>
    </message>
    <message>
        <source>Your test questions</source>
        <translation>Suas perguntas de teste</translation>
    </message>
    <message>
        <source>Yours sincerely,</source>
        <translation>Atenciosamente,</translation>
    </message>
    <message>
        <source>Zoom in (Ctrl++)</source>
        <translation>Ampliar (Ctrl++)</translation>
    </message>
    <message>
        <source>Zoom out (Ctrl+-)</source>
        <translation>Reduzir (Ctrl+-)</translation>
    </message>
    <message>
        <source>[[reason, and what you ask of them]]</source>
        <translation>[[motivo, e o que você solicita]]</translation>
    </message>
    <message>
        <source>[[your name, post and contact]]</source>
        <translation>[[seu nome, cargo e contato]]</translation>
    </message>
    <message>
        <source>[age?]</source>
        <translation>[idade?]</translation>
    </message>
    <message>
        <source>[dose?]</source>
        <translation>[dose?]</translation>
    </message>
    <message>
        <source>[drug?]</source>
        <translation>[medicamento?]</translation>
    </message>
    <message>
        <source>[how often?]</source>
        <translation>[frequência?]</translation>
    </message>
    <message>
        <source>[threshold?]</source>
        <translation>[limiar?]</translation>
    </message>
    <message>
        <source>[time?]</source>
        <translation>[tempo?]</translation>
    </message>
    <message>
        <source>[value?]</source>
        <translation>[valor?]</translation>
    </message>
    <message>
        <source>[words?]</source>
        <translation>[palavras?]</translation>
    </message>
    <message>
        <source>a date of birth</source>
        <translation>uma data de nascimento</translation>
    </message>
    <message>
        <source>a date of birth and a patient’s number</source>
        <translation>uma data de nascimento e um número de paciente</translation>
    </message>
    <message>
        <source>a dose</source>
        <comment>after an amount: for each dose</comment>
        <translation>por dose</translation>
    </message>
    <message>
        <source>a file or folder is missing. Check the name, and that the disk is connected</source>
        <translation>falta um arquivo ou uma pasta. Verifique o nome e se o disco está conectado</translation>
    </message>
    <message>
        <source>a footnote may apply: “{words}”</source>
        <translation>pode aplicar-se uma nota: “{words}”</translation>
    </message>
    <message>
        <source>a limit may apply that cannot be calculated: “{words}”</source>
        <translation>pode aplicar-se um limite que não é possível calcular: “{words}”</translation>
    </message>
    <message>
        <source>a name and a record’s number</source>
        <translation>um nome e um número de prontuário</translation>
    </message>
    <message>
        <source>a name and an age</source>
        <translation>um nome e uma idade</translation>
    </message>
    <message>
        <source>a warning for {drug} names this patient&apos;s {trait}</source>
        <translation>uma advertência sobre {drug} diz respeito a este paciente ({trait})</translation>
    </message>
    <message>
        <source>about {amount}</source>
        <translation>cerca de {amount}</translation>
    </message>
    <message numerus="yes">
        <source>about {n} hour left</source>
        <comment>about {n} hours left</comment>
        <translation>
            <numerusform>falta cerca de {n} hora</numerusform>
            <numerusform>faltam cerca de {n} horas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about {n} min left</source>
        <comment>about {n} min left</comment>
        <translation>
            <numerusform>falta cerca de {n} min</numerusform>
            <numerusform>faltam cerca de {n} min</numerusform>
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
        <translation>idade</translation>
    </message>
    <message>
        <source>age {age}</source>
        <translation>idade de {age}</translation>
    </message>
    <message>
        <source>allergy</source>
        <translation>alergia</translation>
    </message>
    <message>
        <source>an allergy to {allergen}</source>
        <translation>uma alergia a {allergen}</translation>
    </message>
    <message>
        <source>an infusion may be diluted</source>
        <translation>uma infusão pode estar diluída</translation>
    </message>
    <message>
        <source>at least {amount}</source>
        <translation>no mínimo {amount}</translation>
    </message>
    <message>
        <source>at most {amount}</source>
        <translation>no máximo {amount}</translation>
    </message>
    <message>
        <source>bilirubin</source>
        <translation>bilirrubina</translation>
    </message>
    <message>
        <source>born {date}</source>
        <translation>nascimento: {date}</translation>
    </message>
    <message>
        <source>both belong to the class {name}</source>
        <translation>ambos pertencem à classe {name}</translation>
    </message>
    <message>
        <source>breastfeeding</source>
        <translation>amamentação</translation>
    </message>
    <message>
        <source>cannot be set against the question, as Vade does not read their language</source>
        <translation>não pode ser confrontado com a pergunta, pois o Vade não interpreta essa língua</translation>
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
        <translation>criança</translation>
    </message>
    <message>
        <source>cholesterol</source>
        <translation>colesterol</translation>
    </message>
    <message>
        <source>chosen documents</source>
        <translation>documentos escolhidos</translation>
    </message>
    <message>
        <source>clinical data in CDA</source>
        <translation>dados clínicos em CDA</translation>
    </message>
    <message>
        <source>clinical data in FHIR</source>
        <translation>dados clínicos em FHIR</translation>
    </message>
    <message>
        <source>clinical data in FHIR XML</source>
        <translation>dados clínicos em FHIR XML</translation>
    </message>
    <message>
        <source>clinical data in HL7</source>
        <translation>dados clínicos em HL7</translation>
    </message>
    <message>
        <source>comparison</source>
        <translation>comparação</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>doença</translation>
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
        <translation>edições atuais e substituídas</translation>
    </message>
    <message>
        <source>denial</source>
        <translation>negação</translation>
    </message>
    <message>
        <source>diastolic</source>
        <translation>pressão diastólica</translation>
    </message>
    <message>
        <source>died {date}</source>
        <translation>óbito: {date}</translation>
    </message>
    <message>
        <source>does not say that its dose is for a child</source>
        <translation>não diz que a dose é para uma criança</translation>
    </message>
    <message>
        <source>does not say that its dose is for pregnancy</source>
        <translation>não diz que a dose é para a gravidez</translation>
    </message>
    <message>
        <source>does not say that its dose is for prevention</source>
        <translation>não diz que a dose é preventiva</translation>
    </message>
    <message>
        <source>does not say that its dose is for {organ}</source>
        <translation>não diz que a dose considera este caso ({organ})</translation>
    </message>
    <message>
        <source>dose</source>
        <translation>dose</translation>
    </message>
    <message>
        <source>dose or unit</source>
        <translation>dose ou unidade</translation>
    </message>
    <message>
        <source>draft</source>
        <translation>rascunho</translation>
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
        <translation>idoso</translation>
    </message>
    <message>
        <source>evidence level {level} or stronger</source>
        <translation>nível de evidência {level} ou mais forte</translation>
    </message>
    <message>
        <source>fact</source>
        <translation>informação</translation>
    </message>
    <message>
        <source>female</source>
        <translation>sexo feminino</translation>
    </message>
    <message>
        <source>female</source>
        <comment>a patient&apos;s sex</comment>
        <translation>feminino</translation>
    </message>
    <message>
        <source>first</source>
        <translation>primeiro</translation>
    </message>
    <message>
        <source>frequency</source>
        <translation>frequência</translation>
    </message>
    <message>
        <source>from {year}</source>
        <translation>desde {year}</translation>
    </message>
    <message>
        <source>gestation</source>
        <translation>idade gestacional</translation>
    </message>
    <message>
        <source>gives a band that does not hold the patient&apos;s value</source>
        <translation>dá uma faixa que não inclui o valor do paciente</translation>
    </message>
    <message>
        <source>gives a band whose numbers may be misprinted. Check it on the page</source>
        <translation>dá uma faixa cujos números podem ter erro de impressão. Confira na página</translation>
    </message>
    <message>
        <source>gives a diluent or a strength, and not the dose</source>
        <translation>dá um diluente ou uma concentração, e não a dose</translation>
    </message>
    <message>
        <source>gives the dose of another drug</source>
        <translation>dá a dose de outro medicamento</translation>
    </message>
    <message>
        <source>glucose</source>
        <translation>glicemia</translation>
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
        <translation>na citação</translation>
    </message>
    <message>
        <source>in this section</source>
        <translation>nesta seção</translation>
    </message>
    <message>
        <source>infant</source>
        <translation>lactente</translation>
    </message>
    <message>
        <source>inhaled</source>
        <translation>via inalatória</translation>
    </message>
    <message>
        <source>installed</source>
        <translation>instalado</translation>
    </message>
    <message>
        <source>interaction</source>
        <translation>interação</translation>
    </message>
    <message>
        <source>intramuscular</source>
        <translation>via intramuscular</translation>
    </message>
    <message>
        <source>intravenous</source>
        <translation>via intravenosa</translation>
    </message>
    <message>
        <source>is about a combination</source>
        <translation>trata de uma associação</translation>
    </message>
    <message>
        <source>is about another drug</source>
        <translation>trata de outro medicamento</translation>
    </message>
    <message>
        <source>is for another age group</source>
        <translation>é para outra faixa etária</translation>
    </message>
    <message>
        <source>is for another route</source>
        <translation>é para outra via de administração</translation>
    </message>
    <message>
        <source>is for another severity or kind</source>
        <translation>é para outra gravidade ou outra forma</translation>
    </message>
    <message>
        <source>is for patients on dialysis</source>
        <translation>é para pacientes em diálise</translation>
    </message>
    <message>
        <source>is for {group}, which the question rules out</source>
        <translation>é para um caso que a pergunta exclui ({group})</translation>
    </message>
    <message>
        <source>is for {other}</source>
        <translation>é para {other}</translation>
    </message>
    <message>
        <source>is in a document whose headings have not been read yet</source>
        <translation>está em um documento cujos títulos ainda não foram lidos</translation>
    </message>
    <message>
        <source>it is a bolus, and not a rate to set a pump to</source>
        <translation>é um bolus, e não uma velocidade a programar em uma bomba</translation>
    </message>
    <message>
        <source>it is unclear how {limit} applies, to one dose or to a day</source>
        <translation>não está claro se {limit} vale por dose ou por dia</translation>
    </message>
    <message>
        <source>it is unclear which drug “{written}” is for</source>
        <translation>não está claro a que medicamento corresponde “{written}”</translation>
    </message>
    <message>
        <source>it is unclear which ingredient “{written}” is of</source>
        <translation>não está claro a que princípio ativo corresponde “{written}”</translation>
    </message>
    <message>
        <source>it is unclear whom “{written}” is for</source>
        <translation>não está claro para quem é “{written}”</translation>
    </message>
    <message>
        <source>it is unclear whom “{written}” is for: “{words}” may be misprinted</source>
        <translation>não está claro para quem é “{written}”: “{words}” pode ter erro de impressão</translation>
    </message>
    <message>
        <source>it needs {needed} of memory, and this computer has {memory}</source>
        <translation>precisa de {needed} de memória, e este computador tem {memory}</translation>
    </message>
    <message>
        <source>it needs {size} of free disk in {folder}, and {free} is free</source>
        <translation>precisa de {size} livres em {folder}, e há {free}</translation>
    </message>
    <message>
        <source>its list of contents cannot be read</source>
        <translation>não é possível ler a lista de conteúdo</translation>
    </message>
    <message>
        <source>kidney function</source>
        <translation>função renal</translation>
    </message>
    <message>
        <source>left as it is</source>
        <translation>mantido como está</translation>
    </message>
    <message>
        <source>length of time</source>
        <translation>duração</translation>
    </message>
    <message>
        <source>literature</source>
        <translation>literatura</translation>
    </message>
    <message>
        <source>liver disease</source>
        <translation>doença hepática</translation>
    </message>
    <message>
        <source>llama-server, Ollama or another OpenAI-compatible server that you run.</source>
        <translation>llama-server, Ollama ou outro servidor compatível com OpenAI que você mantenha.</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>dose de ataque</translation>
    </message>
    <message>
        <source>localhost:8080, or localhost:11434 for Ollama</source>
        <translation>localhost:8080, ou localhost:11434 para o Ollama</translation>
    </message>
    <message>
        <source>maintenance</source>
        <translation>dose de manutenção</translation>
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
        <translation>desnutrição</translation>
    </message>
    <message>
        <source>micrograms</source>
        <translation>microgramas</translation>
    </message>
    <message>
        <source>named {name} in the files</source>
        <translation>consta como {name} nos arquivos</translation>
    </message>
    <message>
        <source>nanograms</source>
        <translation>nanogramas</translation>
    </message>
    <message>
        <source>neonate</source>
        <translation>recém-nascido</translation>
    </message>
    <message>
        <source>new ones join {collection}</source>
        <translation>os novos vão para {collection}</translation>
    </message>
    <message>
        <source>none</source>
        <comment>of the options</comment>
        <translation>nenhuma</translation>
    </message>
    <message>
        <source>none found in the record; ask</source>
        <translation>nada encontrado no prontuário; pergunte</translation>
    </message>
    <message>
        <source>none of them</source>
        <translation>nenhuma</translation>
    </message>
    <message>
        <source>not connected, and its documents stay</source>
        <translation>não conectada, e os documentos são mantidos</translation>
    </message>
    <message>
        <source>not pregnant</source>
        <translation>não grávida</translation>
    </message>
    <message>
        <source>not {term}</source>
        <translation>não: {term}</translation>
    </message>
    <message>
        <source>number</source>
        <translation>número</translation>
    </message>
    <message>
        <source>number of doses</source>
        <translation>número de doses</translation>
    </message>
    <message>
        <source>of {total}</source>
        <translation>de {total}</translation>
    </message>
    <message>
        <source>of {total} · printed {printed}</source>
        <translation>de {total} · impressa {printed}</translation>
    </message>
    <message>
        <source>only one of the dose and the strength is said to be as {form}</source>
        <translation>só uma das duas, a dose ou a concentração, é expressa como {form}</translation>
    </message>
    <message>
        <source>only points elsewhere</source>
        <translation>apenas remete a outro lugar</translation>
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
        <translation>via oral</translation>
    </message>
    <message>
        <source>other drug</source>
        <translation>outro medicamento</translation>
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
        <translation>a permissão foi negada. Use uma pasta em que você possa gravar</translation>
    </message>
    <message>
        <source>potassium</source>
        <translation>potássio</translation>
    </message>
    <message>
        <source>pregnancy</source>
        <translation>gravidez</translation>
    </message>
    <message>
        <source>pregnant</source>
        <translation>gestante</translation>
    </message>
    <message>
        <source>prematurity</source>
        <translation>prematuridade</translation>
    </message>
    <message>
        <source>read from a scan</source>
        <translation>lido de digitalização</translation>
    </message>
    <message>
        <source>recent word on pregnancy</source>
        <translation>dados recentes sobre gravidez</translation>
    </message>
    <message>
        <source>recommended</source>
        <translation>recomendado</translation>
    </message>
    <message>
        <source>rectal</source>
        <translation>via retal</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>rejeitado</translation>
    </message>
    <message>
        <source>respiratory rate</source>
        <translation>frequência respiratória</translation>
    </message>
    <message>
        <source>retracted</source>
        <translation>retratado</translation>
    </message>
    <message>
        <source>route</source>
        <translation>via</translation>
    </message>
    <message>
        <source>salt</source>
        <translation>sal</translation>
    </message>
    <message>
        <source>saturation</source>
        <translation>saturação</translation>
    </message>
    <message>
        <source>several lines may answer</source>
        <translation>várias linhas podem responder</translation>
    </message>
    <message>
        <source>side effects</source>
        <translation>efeitos adversos</translation>
    </message>
    <message>
        <source>sodium</source>
        <translation>sódio</translation>
    </message>
    <message>
        <source>someone else&apos;s {term}</source>
        <translation>{term} (de outra pessoa)</translation>
    </message>
    <message>
        <source>source</source>
        <translation>fonte</translation>
    </message>
    <message>
        <source>subcutaneous</source>
        <translation>via subcutânea</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>sugerido</translation>
    </message>
    <message>
        <source>superseded</source>
        <translation>substituído</translation>
    </message>
    <message>
        <source>superseded editions too</source>
        <translation>também edições substituídas</translation>
    </message>
    <message>
        <source>suppositories</source>
        <translation>supositórios</translation>
    </message>
    <message>
        <source>suppository</source>
        <translation>supositório</translation>
    </message>
    <message>
        <source>systolic</source>
        <translation>pressão sistólica</translation>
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
        <translation>não foi possível verificar o certificado de {host} (confira a data deste computador; atrás de um proxy, indique o certificado dele em REQUESTS_CA_BUNDLE)</translation>
    </message>
    <message>
        <source>the connection broke, and {host} cannot resume</source>
        <translation>a conexão caiu, e {host} não permite retomar</translation>
    </message>
    <message>
        <source>the connection to {host} keeps breaking</source>
        <translation>a conexão com {host} cai repetidamente</translation>
    </message>
    <message>
        <source>the disk is full. Free some space, or use another disk</source>
        <translation>o disco está cheio. Libere espaço ou use outro disco</translation>
    </message>
    <message>
        <source>the disk is read-only. Unlock it, or use another disk</source>
        <translation>o disco é somente leitura. Desbloqueie-o ou use outro disco</translation>
    </message>
    <message>
        <source>the disk takes no file this large. Use another disk</source>
        <translation>o disco não aceita um arquivo tão grande. Use outro disco</translation>
    </message>
    <message>
        <source>the dose depends on a value that the question does not give</source>
        <translation>a dose depende de um valor que a pergunta não dá</translation>
    </message>
    <message>
        <source>the dose goes by weight. Add the weight to your question</source>
        <translation>a dose depende do peso. Acrescente o peso à pergunta</translation>
    </message>
    <message>
        <source>the dose goes by {measure}</source>
        <translation>a dose é calculada segundo “{measure}”</translation>
    </message>
    <message>
        <source>the dose is a rate</source>
        <translation>a dose é uma velocidade de infusão</translation>
    </message>
    <message>
        <source>the dose is in {ours}, and the strength in {theirs}</source>
        <translation>a dose está em {ours}, e a concentração em {theirs}</translation>
    </message>
    <message>
        <source>the dose is of a combination, or of one of its ingredients</source>
        <translation>a dose é de uma associação, ou de um dos seus componentes</translation>
    </message>
    <message>
        <source>the dose is {routes}, and this strength is not</source>
        <translation>a dose é por {routes}, e esta apresentação não</translation>
    </message>
    <message>
        <source>the dose was read from a scan, where a digit can be misread</source>
        <translation>a dose foi lida de uma digitalização, onde um algarismo pode ser mal lido</translation>
    </message>
    <message>
        <source>the limit {limit} cannot be set against “{written}”</source>
        <translation>o limite {limit} não pode ser comparado com “{written}”</translation>
    </message>
    <message>
        <source>the limit {limit} goes by weight, and the dose does not</source>
        <translation>o limite {limit} depende do peso, e a dose não</translation>
    </message>
    <message>
        <source>the minimum is above the maximum</source>
        <translation>o mínimo ultrapassa o máximo</translation>
    </message>
    <message>
        <source>the number in the limit {limit} may be misread</source>
        <translation>o número do limite {limit} pode ter sido mal lido</translation>
    </message>
    <message>
        <source>the number in “{written}” could be read in more than one way</source>
        <translation>o número em “{written}” pode ser lido de mais de uma forma</translation>
    </message>
    <message>
        <source>the proxy server could not be reached</source>
        <translation>não foi possível acessar o servidor proxy</translation>
    </message>
    <message>
        <source>the question gives more than one weight</source>
        <translation>a pergunta dá mais de um peso</translation>
    </message>
    <message>
        <source>the question is about an overdose</source>
        <translation>a pergunta trata de uma superdosagem</translation>
    </message>
    <message>
        <source>the question mentions {state}, and “{written}” is not said to allow for it</source>
        <translation>a pergunta menciona um caso especial ({state}), e não consta que “{written}” o leve em conta</translation>
    </message>
    <message>
        <source>the quote does not call “{written}” a {stage} dose</source>
        <translation>a citação não apresenta “{written}” como {stage}</translation>
    </message>
    <message>
        <source>the quote does not make clear whether “{written}” is for one dose or for a day</source>
        <translation>a citação não esclarece se “{written}” é por dose ou por dia</translation>
    </message>
    <message>
        <source>the quote does not say that “{written}” is for a newborn</source>
        <translation>a citação não diz que “{written}” é para um recém-nascido</translation>
    </message>
    <message>
        <source>the quote gives several doses ({listed}), and more than one may apply</source>
        <translation>a citação dá várias doses ({listed}), e mais de uma pode se aplicar</translation>
    </message>
    <message>
        <source>the quote has a per-kg amount that Vade cannot read with certainty</source>
        <translation>a citação tem uma quantidade por kg que o Vade não consegue ler com certeza</translation>
    </message>
    <message>
        <source>the quote has an implausible quantity</source>
        <translation>a citação tem uma quantidade implausível</translation>
    </message>
    <message>
        <source>the record says none are known</source>
        <translation>nenhuma conhecida segundo o prontuário</translation>
    </message>
    <message>
        <source>the result would be above the adult dose{where}, {dose}</source>
        <translation>o resultado ultrapassaria a dose de adulto{where}, {dose}</translation>
    </message>
    <message>
        <source>the result would be above {limit}{where}</source>
        <translation>o resultado ultrapassaria {limit}{where}</translation>
    </message>
    <message>
        <source>the row is for “{cell}”, which cannot be set against this patient</source>
        <translation>a linha é para “{cell}”, o que não pode ser comparado com este paciente</translation>
    </message>
    <message>
        <source>the same list also gives “{written}”, and the question does not say which applies</source>
        <translation>a mesma lista também dá “{written}”, e a pergunta não diz qual se aplica</translation>
    </message>
    <message>
        <source>the same table also gives “{written}”, and the question does not say which applies</source>
        <translation>a mesma tabela também dá “{written}”, e a pergunta não diz qual se aplica</translation>
    </message>
    <message>
        <source>the section also gives “{words}”, which may fit this patient better</source>
        <translation>a seção também dá “{words}”, que pode ser mais adequado a este paciente</translation>
    </message>
    <message>
        <source>the source carries a warning</source>
        <translation>a fonte tem uma advertência</translation>
    </message>
    <message>
        <source>the source has been retracted</source>
        <translation>a fonte foi retratada</translation>
    </message>
    <message>
        <source>the source says “{words}”</source>
        <translation>a fonte diz “{words}”</translation>
    </message>
    <message>
        <source>the sources differ</source>
        <translation>as fontes divergem</translation>
    </message>
    <message>
        <source>the table gives this weight a dose of its own, “{cell}”</source>
        <translation>a tabela dá uma dose própria para este peso, “{cell}”</translation>
    </message>
    <message>
        <source>the weight is from the last question</source>
        <translation>o peso é da pergunta anterior</translation>
    </message>
    <message>
        <source>the weight is in two parts. Give it as one number, in kg</source>
        <translation>o peso está em duas partes. Indique-o com um só número, em kg</translation>
    </message>
    <message>
        <source>then</source>
        <translation>depois</translation>
    </message>
    <message>
        <source>this age</source>
        <translation>esta idade</translation>
    </message>
    <message>
        <source>this processor is too old for written answers, which need AVX2</source>
        <translation>este processador é antigo demais para respostas redigidas, que exigem AVX2</translation>
    </message>
    <message>
        <source>this weight is outside every band of the section&apos;s table</source>
        <translation>este peso está fora de todas as faixas da tabela da seção</translation>
    </message>
    <message>
        <source>title and publisher</source>
        <translation>título e editor</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>topical</source>
        <translation>via tópica</translation>
    </message>
    <message>
        <source>undated</source>
        <translation>sem data</translation>
    </message>
    <message>
        <source>under a minute left</source>
        <translation>falta menos de um minuto</translation>
    </message>
    <message>
        <source>units</source>
        <translation>unidades</translation>
    </message>
    <message>
        <source>up to {year}</source>
        <translation>até {year}</translation>
    </message>
    <message>
        <source>value</source>
        <translation>valor</translation>
    </message>
    <message>
        <source>veterinary</source>
        <translation>veterinário</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>peso</translation>
    </message>
    <message>
        <source>what to do</source>
        <translation>conduta</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>retirado</translation>
    </message>
    <message>
        <source>word</source>
        <translation>palavra</translation>
    </message>
    <message>
        <source>your share of the disk is full. Free some space, or use another disk</source>
        <translation>sua cota de disco está cheia. Libere espaço ou use outro disco</translation>
    </message>
    <message>
        <source>{age} in a note ({date})</source>
        <translation>{age} numa nota ({date})</translation>
    </message>
    <message>
        <source>{age}, born {date}</source>
        <translation>{age}, nascimento em {date}</translation>
    </message>
    <message>
        <source>{allergen} belongs to the class {drug}</source>
        <translation>{allergen} pertence à classe {drug}</translation>
    </message>
    <message>
        <source>{amount} may be a minimum</source>
        <translation>{amount} pode ser um mínimo</translation>
    </message>
    <message>
        <source>{amount}, above the maximum</source>
        <translation>{amount}, acima do máximo</translation>
    </message>
    <message>
        <source>{amount}, for the whole day</source>
        <translation>{amount}, para o dia inteiro</translation>
    </message>
    <message>
        <source>{amount}, for the whole day, to be divided{often}</source>
        <translation>{amount}, para o dia inteiro, a dividir{often}</translation>
    </message>
    <message>
        <source>{barrier} Read each option&apos;s passage.</source>
        <translation>{barrier} Leia o trecho de cada opção.</translation>
    </message>
    <message>
        <source>{count} already in the library</source>
        <translation>já na biblioteca: {count}</translation>
    </message>
    <message>
        <source>{count} moved to the bin</source>
        <translation>movidos para a lixeira: {count}</translation>
    </message>
    <message>
        <source>{count} updated</source>
        <translation>atualizados: {count}</translation>
    </message>
    <message>
        <source>{drug} belongs to that class</source>
        <translation>{drug} pertence a essa classe</translation>
    </message>
    <message>
        <source>{drug} is labelled as salt or as base, and the dose does not say which</source>
        <translation>{drug} é rotulado como sal ou como base, e a dose não diz qual</translation>
    </message>
    <message>
        <source>{drug} may cross-react with it</source>
        <translation>{drug} pode ter reação cruzada</translation>
    </message>
    <message>
        <source>{drug} with a possible allergy to {allergen}</source>
        <translation>{drug} com possível alergia a {allergen}</translation>
    </message>
    <message>
        <source>{drug} with an allergy to {allergen}</source>
        <translation>{drug} com alergia a {allergen}</translation>
    </message>
    <message>
        <source>{drug} with {other}</source>
        <translation>{drug} com {other}</translation>
    </message>
    <message>
        <source>{failure}: it needs {size} of free disk in {folder}, and {free} is free. Free some space, then try again.</source>
        <translation>{failure}: precisa de {size} livres em {folder}, e há {free}. Libere espaço e tente de novo.</translation>
    </message>
    <message>
        <source>{figure} fell from {before} to {after}.</source>
        <translation>{figure}: caiu de {before} para {after}.</translation>
    </message>
    <message>
        <source>{figure} slowed from {before} to {after}.</source>
        <translation>{figure}: ficou mais lento, de {before} para {after}.</translation>
    </message>
    <message>
        <source>{file} cannot be used: {why}. Have it made again.</source>
        <translation>{file} não pode ser usado: {why}. Peça que seja criado de novo.</translation>
    </message>
    <message>
        <source>{file} from {host} does not match its pinned checksum, so it was discarded (a Wi-Fi login page or a proxy may have answered instead)</source>
        <translation>{file}, de {host}, não tem a soma de verificação esperada e foi descartado (uma página de login de Wi-Fi ou um proxy pode ter respondido)</translation>
    </message>
    <message>
        <source>{file} is an update to the pack “{title}” of {date}, which this library has not imported. Import that first, or ask for a full pack.</source>
        <translation>{file} é uma atualização do pacote “{title}” de {date}, que esta biblioteca não importou. Importe-o primeiro ou peça um pacote completo.</translation>
    </message>
    <message>
        <source>{file} looks like one patient’s record.</source>
        <translation>{file} parece o prontuário de um paciente.</translation>
    </message>
    <message>
        <source>{file} was damaged, so it was discarded and must be downloaded from its start</source>
        <translation>{file} estava danificado, por isso foi descartado e deve ser baixado desde o início</translation>
    </message>
    <message>
        <source>{first}, and {second}</source>
        <translation>{first}, e {second}</translation>
    </message>
    <message>
        <source>{folder} holds the watched folder {other}. Stop watching that first.</source>
        <translation>{folder} contém a pasta monitorada {other}. Pare primeiro de monitorá-la.</translation>
    </message>
    <message>
        <source>{folder} is not a folder. Check the name, and connect its drive.</source>
        <translation>{folder} não é uma pasta. Verifique o nome e conecte a unidade.</translation>
    </message>
    <message>
        <source>{folder} is the library’s own. Choose a folder of documents.</source>
        <translation>{folder} é a pasta da biblioteca. Escolha uma pasta de documentos.</translation>
    </message>
    <message>
        <source>{folder} is watched already, as part of {other}.</source>
        <translation>{folder} já é monitorada, como parte de {other}.</translation>
    </message>
    <message>
        <source>{grade} (key {key}): next in {next}</source>
        <translation>{grade} (tecla {key}): volta em {next}</translation>
    </message>
    <message>
        <source>{grade} ({key})
{next}</source>
        <translation>{grade} ({key})
{next}</translation>
    </message>
    <message>
        <source>{headings} (read from a scan)</source>
        <translation>{headings} (lido de digitalização)</translation>
    </message>
    <message>
        <source>{host} could not be reached (is this computer online?)</source>
        <translation>não foi possível acessar {host} (este computador está conectado?)</translation>
    </message>
    <message>
        <source>{host} did not answer in time</source>
        <translation>{host} não respondeu a tempo</translation>
    </message>
    <message>
        <source>{host} did not hand over {name} (HTTP {status})</source>
        <translation>{host} não entregou {name} (HTTP {status})</translation>
    </message>
    <message>
        <source>{host} is not working at the moment (HTTP {status})</source>
        <translation>{host} não está funcionando no momento (HTTP {status})</translation>
    </message>
    <message>
        <source>{installed} is incomplete or damaged. Copy it again</source>
        <translation>{installed} está incompleto ou danificado. Copie-o de novo</translation>
    </message>
    <message>
        <source>{label} is contradicted.</source>
        <translation>A opção {label} é contradita.</translation>
    </message>
    <message>
        <source>{label} is supported.</source>
        <translation>A opção {label} é sustentada.</translation>
    </message>
    <message>
        <source>{label}:</source>
        <translation>{label}:</translation>
    </message>
    <message>
        <source>{label}Not converted: that is over {many}. Check the strength.</source>
        <translation>{label}Não convertido: isso ultrapassa {many}. Verifique a concentração.</translation>
    </message>
    <message>
        <source>{label}Not converted: {why}.</source>
        <translation>{label}Não convertido: {why}.</translation>
    </message>
    <message>
        <source>{level} · {name}, or stronger</source>
        <translation>{level} · {name}, ou mais forte</translation>
    </message>
    <message>
        <source>{licence}. Free software, with no warranty.</source>
        <translation>{licence}. Software livre, sem garantia.</translation>
    </message>
    <message>
        <source>{limit}{where} may limit this dose</source>
        <translation>{limit}{where} pode limitar esta dose</translation>
    </message>
    <message>
        <source>{line}, {place}. Open it in {file}</source>
        <translation>{line}, {place}. Abrir em {file}</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} a {high}</translation>
    </message>
    <message>
        <source>{names} and {more} more</source>
        <translation>{names} e mais {more}</translation>
    </message>
    <message>
        <source>{name} has a published correction, which may change this. Read that first.</source>
        <translation>{name} tem uma correção publicada, que pode mudar isto. Leia-a primeiro.</translation>
    </message>
    <message>
        <source>{name} has been erased or read again since.</source>
        <translation>{name} foi apagado ou relido desde então.</translation>
    </message>
    <message>
        <source>{name} has been retracted.</source>
        <translation>{name} foi objeto de retratação.</translation>
    </message>
    <message>
        <source>{name} has been updated by a later publication. Read that first.</source>
        <translation>{name} foi atualizado por uma publicação posterior. Leia-a primeiro.</translation>
    </message>
    <message>
        <source>{name} has tracked changes or comments that nobody has settled. Check the file.</source>
        <translation>{name} tem alterações controladas ou comentários pendentes. Verifique o arquivo.</translation>
    </message>
    <message>
        <source>{name} is about a medicine for animals. Its doses are not for people.</source>
        <translation>{name} trata de um medicamento veterinário. As doses não são para pessoas.</translation>
    </message>
    <message>
        <source>{name} is marked as a draft. Find the approved version.</source>
        <translation>{name} consta como rascunho. Procure a versão aprovada.</translation>
    </message>
    <message>
        <source>{name} is marked as withdrawn or replaced. Find the current version.</source>
        <translation>{name} consta como documento retirado ou substituído. Procure a versão vigente.</translation>
    </message>
    <message>
        <source>{name} is the subject of an expression of concern. Read that first.</source>
        <translation>{name} é objeto de uma manifestação de preocupação. Leia-a primeiro.</translation>
    </message>
    <message>
        <source>{name} update {date}</source>
        <translation>{name} atualização {date}</translation>
    </message>
    <message>
        <source>{name} {date}</source>
        <translation>{name} {date}</translation>
    </message>
    <message>
        <source>{name}, with provisos</source>
        <translation>{name}, com ressalvas</translation>
    </message>
    <message>
        <source>{name}: open {source}</source>
        <translation>{name}: abrir {source}</translation>
    </message>
    <message>
        <source>{newer} looks like a newer edition of {older}.</source>
        <translation>{newer} parece ser uma edição mais recente de {older}.</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} de {total}</translation>
    </message>
    <message numerus="yes">
        <source>{n} already in your library.</source>
        <comment>{n} already in your library.</comment>
        <translation>
            <numerusform>{n} já estava na sua biblioteca.</numerusform>
            <numerusform>{n} já estavam na sua biblioteca.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} answer to review</source>
        <comment>{n} answers to review</comment>
        <translation>
            <numerusform>{n} resposta a revisar</numerusform>
            <numerusform>{n} respostas a revisar</numerusform>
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
            <numerusform>{n} cartão</numerusform>
            <numerusform>{n} cartões</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} card is due</source>
        <comment>{n} cards are due</comment>
        <translation>
            <numerusform>{n} cartão a revisar</numerusform>
            <numerusform>{n} cartões a revisar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} card is unticked because its source needs checking.</source>
        <comment>{n} cards are unticked because their source needs checking.</comment>
        <translation>
            <numerusform>{n} cartão está desmarcado porque é preciso conferir a fonte.</numerusform>
            <numerusform>{n} cartões estão desmarcados porque é preciso conferir a fonte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} change</source>
        <comment>{n} changes</comment>
        <translation>
            <numerusform>{n} alteração</numerusform>
            <numerusform>{n} alterações</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} day</source>
        <comment>{n} days</comment>
        <translation>
            <numerusform>{n} dia</numerusform>
            <numerusform>{n} dias</numerusform>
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
            <numerusform>{n} documento tem páginas em que não foi possível pesquisar. A Biblioteca indica quais.</numerusform>
            <numerusform>{n} documentos têm páginas em que não foi possível pesquisar. A Biblioteca indica quais.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} document looks like a patient’s record, and gives no answers.</source>
        <comment>{n} documents look like patients’ records, and give no answers.</comment>
        <translation>
            <numerusform>{n} documento parece o prontuário de um paciente e não dá respostas.</numerusform>
            <numerusform>{n} documentos parecem prontuários de pacientes e não dão respostas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} document selected</source>
        <comment>{n} documents selected</comment>
        <translation>
            <numerusform>{n} documento selecionado</numerusform>
            <numerusform>{n} documentos selecionados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} document, {size}, in {file}.</source>
        <comment>{n} documents, {size}, in {file}.</comment>
        <translation>
            <numerusform>{n} documento, {size}, em {file}.</numerusform>
            <numerusform>{n} documentos, {size}, em {file}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} duplicate was merged.</source>
        <comment>{n} duplicates were merged.</comment>
        <translation>
            <numerusform>{n} duplicado unificado.</numerusform>
            <numerusform>{n} duplicados unificados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} file</source>
        <comment>{n} files</comment>
        <translation>
            <numerusform>{n} arquivo</numerusform>
            <numerusform>{n} arquivos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} file could not be read:</source>
        <comment>{n} files could not be read:</comment>
        <translation>
            <numerusform>Não foi possível ler {n} arquivo:</numerusform>
            <numerusform>Não foi possível ler {n} arquivos:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} file failed, and will be tried once changed.</source>
        <comment>{n} files failed, and will be tried once changed.</comment>
        <translation>
            <numerusform>{n} arquivo falhou; haverá nova tentativa quando mudar.</numerusform>
            <numerusform>{n} arquivos falharam; haverá nova tentativa quando mudarem.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} file was not added:</source>
        <comment>{n} files were not added:</comment>
        <translation>
            <numerusform>{n} arquivo não adicionado:</numerusform>
            <numerusform>{n} arquivos não adicionados:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} file was there already.</source>
        <comment>{n} files were there already.</comment>
        <translation>
            <numerusform>{n} arquivo já estava lá.</numerusform>
            <numerusform>{n} arquivos já estavam lá.</numerusform>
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
            <numerusform>{n} ocorrência em {documents}</numerusform>
            <numerusform>{n} ocorrências em {documents}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} match in {title}</source>
        <comment>{n} matches in {title}</comment>
        <translation>
            <numerusform>{n} ocorrência em {title}</numerusform>
            <numerusform>{n} ocorrências em {title}</numerusform>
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
            <numerusform>{n} falha. Abra-a para ver o motivo.</numerusform>
            <numerusform>{n} falhas. Abra uma para ver o motivo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} month</source>
        <comment>{n} months</comment>
        <translation>
            <numerusform>{n} mês</numerusform>
            <numerusform>{n} meses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more</source>
        <comment>{n} more</comment>
        <translation>
            <numerusform>mais {n}</numerusform>
            <numerusform>mais {n}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more after this</source>
        <comment>{n} more after this</comment>
        <translation>
            <numerusform>mais {n} depois deste</numerusform>
            <numerusform>mais {n} depois deste</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more passage</source>
        <comment>{n} more passages</comment>
        <translation>
            <numerusform>Mais {n} trecho</numerusform>
            <numerusform>Mais {n} trechos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more section is not shown. Search to find it.</source>
        <comment>{n} more sections are not shown. Search to find them.</comment>
        <translation>
            <numerusform>Mais {n} seção não é mostrada. Pesquise para encontrá-la.</numerusform>
            <numerusform>Mais {n} seções não são mostradas. Pesquise para encontrá-las.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} newer edition to confirm</source>
        <comment>{n} newer editions to confirm</comment>
        <translation>
            <numerusform>{n} edição nova a confirmar</numerusform>
            <numerusform>{n} edições novas a confirmar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} not fully checked</source>
        <comment>{n} not fully checked</comment>
        <translation>
            <numerusform>{n} sem verificação completa</numerusform>
            <numerusform>{n} sem verificação completa</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} of your highlights and notes</source>
        <comment>{n} of your highlights and notes</comment>
        <translation>
            <numerusform>{n} dos seus destaques e notas</numerusform>
            <numerusform>{n} dos seus destaques e notas</numerusform>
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
            <numerusform>{n} página não lida</numerusform>
            <numerusform>{n} páginas não lidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} paper is still being read.</source>
        <comment>{n} papers are still being read.</comment>
        <translation>
            <numerusform>{n} artigo ainda em leitura.</numerusform>
            <numerusform>{n} artigos ainda em leitura.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} place hidden, {k} put back</source>
        <comment>{n} places hidden, {k} put back</comment>
        <translation>
            <numerusform>{n} trecho oculto, repostos: {k}</numerusform>
            <numerusform>{n} trechos ocultos, repostos: {k}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} place to fill in (F3)</source>
        <comment>{n} places to fill in (F3)</comment>
        <translation>
            <numerusform>{n} campo a preencher (F3)</numerusform>
            <numerusform>{n} campos a preencher (F3)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} question, run on {date}</source>
        <comment>{n} questions, run on {date}</comment>
        <translation>
            <numerusform>{n} pergunta, execução de {date}</numerusform>
            <numerusform>{n} perguntas, execução de {date}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} recommendation, found by its wording. The document may make more.</source>
        <comment>{n} recommendations, found by their wording. The document may make more.</comment>
        <translation>
            <numerusform>{n} recomendação, identificada pela redação. O documento pode conter outras.</numerusform>
            <numerusform>{n} recomendações, identificadas pela redação. O documento pode conter outras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} sentence withheld. Why?</source>
        <comment>{n} sentences withheld. Why?</comment>
        <translation>
            <numerusform>{n} frase omitida. Por quê?</numerusform>
            <numerusform>{n} frases omitidas. Por quê?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} study is new or newly retracted</source>
        <comment>{n} studies are new or newly retracted</comment>
        <translation>
            <numerusform>{n} estudo novo ou recém-retratado</numerusform>
            <numerusform>{n} estudos novos ou recém-retratados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} study is new since {since}.</source>
        <comment>{n} studies are new since {since}.</comment>
        <translation>
            <numerusform>{n} estudo novo desde {since}.</numerusform>
            <numerusform>{n} estudos novos desde {since}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} study is on the topic.</source>
        <comment>{n} studies are on the topic.</comment>
        <translation>
            <numerusform>{n} estudo trata do tema.</numerusform>
            <numerusform>{n} estudos tratam do tema.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} study that you read has since been retracted.</source>
        <comment>{n} studies that you read have since been retracted.</comment>
        <translation>
            <numerusform>{n} estudo que você leu foi retratado depois.</numerusform>
            <numerusform>{n} estudos que você leu foram retratados depois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} test question no longer gets the right answer.</source>
        <comment>{n} test questions no longer get the right answer.</comment>
        <translation>
            <numerusform>{n} pergunta de teste já não obtém a resposta certa.</numerusform>
            <numerusform>{n} perguntas de teste já não obtêm a resposta certa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} test question now ends in an error.</source>
        <comment>{n} test questions now end in an error.</comment>
        <translation>
            <numerusform>{n} pergunta de teste agora termina em erro.</numerusform>
            <numerusform>{n} perguntas de teste agora terminam em erro.</numerusform>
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
            <numerusform>{n} ano</numerusform>
            <numerusform>{n} anos</numerusform>
        </translation>
    </message>
    <message>
        <source>{one} and {other}</source>
        <translation>{one} e {other}</translation>
    </message>
    <message>
        <source>{one} or {other}</source>
        <translation>{one} ou {other}</translation>
    </message>
    <message>
        <source>{opening}. The library warns of it with {drug}.</source>
        <translation>{opening}. A biblioteca adverte sobre isso com {drug}.</translation>
    </message>
    <message>
        <source>{opening}. The source names it.</source>
        <translation>{opening}. A fonte cita esse alérgeno.</translation>
    </message>
    <message>
        <source>{opening}. This answer is about {drug}, and {link}.</source>
        <translation>{opening}. Esta resposta trata de {drug}, e {link}.</translation>
    </message>
    <message>
        <source>{opening}. This answer is about {drug}.</source>
        <translation>{opening}. Esta resposta trata de {drug}.</translation>
    </message>
    <message>
        <source>{opening}. Vade cannot tell what it is to. Find out first.</source>
        <translation>{opening}. O Vade não consegue determinar a que é. Averigue primeiro.</translation>
    </message>
    <message>
        <source>{pair}: your library advises against it.</source>
        <translation>{pair}: sua biblioteca desaconselha.</translation>
    </message>
    <message>
        <source>{pair}: your library has a caution.</source>
        <translation>{pair}: sua biblioteca tem uma precaução.</translation>
    </message>
    <message>
        <source>{pair}: {link}.</source>
        <translation>{pair}: {link}.</translation>
    </message>
    <message>
        <source>{path} exists, and is no PDF that Vade made. Choose a new name.</source>
        <translation>{path} já existe e não é um PDF criado pelo Vade. Escolha outro nome.</translation>
    </message>
    <message>
        <source>{question} Add one: {facts}</source>
        <translation>{question} Acrescente uma opção: {facts}</translation>
    </message>
    <message>
        <source>{reason} It has not been used.</source>
        <translation>{reason} Este dado não foi usado.</translation>
    </message>
    <message>
        <source>{remark} It would be slow on this computer.</source>
        <translation>{remark} Seria lento neste computador.</translation>
    </message>
    <message>
        <source>{role}: {term}. Remove it and ask again</source>
        <translation>{role}: {term}. Remover e perguntar de novo</translation>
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
            <numerusform>{stage} · {n} trecho</numerusform>
            <numerusform>{stage} · {n} trechos</numerusform>
        </translation>
    </message>
    <message>
        <source>{target} is inside the library. Choose another folder, or a USB stick.</source>
        <translation>{target} está dentro da biblioteca. Escolha outra pasta ou um pen drive.</translation>
    </message>
    <message>
        <source>{term} (carried over)</source>
        <translation>{term} (da pergunta anterior)</translation>
    </message>
    <message>
        <source>{term} (corrected from “{typed}”)</source>
        <translation>{term} (correção de “{typed}”)</translation>
    </message>
    <message>
        <source>{term} (from last question)</source>
        <translation>{term} (da pergunta anterior)</translation>
    </message>
    <message>
        <source>{title} (continued)</source>
        <translation>{title} (continuação)</translation>
    </message>
    <message>
        <source>{title} cannot be had as a download of {size}: {cause}. It can be made from a larger download, of {larger}.</source>
        <translation>{title} não está disponível como download de {size}: {cause}. Pode ser criado a partir de um download maior, de {larger}.</translation>
    </message>
    <message>
        <source>{title} could not be installed: {cause}. {advice}</source>
        <translation>Não foi possível instalar {title}: {cause}. {advice}</translation>
    </message>
    <message>
        <source>{topic} ({n} to read)</source>
        <translation>{topic} ({n} para ler)</translation>
    </message>
    <message numerus="yes">
        <source>{topic} · asked {n} time</source>
        <comment>{topic} · asked {n} times</comment>
        <translation>
            <numerusform>{topic} · consultado {n} vez</numerusform>
            <numerusform>{topic} · consultado {n} vezes</numerusform>
        </translation>
    </message>
    <message>
        <source>{typed} is {kg} kg</source>
        <translation>{typed} = {kg} kg</translation>
    </message>
    <message>
        <source>{ways}, or import a pack that has it. Search works without it.</source>
        <translation>{ways} ou importar um pacote que o inclua. A pesquisa funciona sem ele.</translation>
    </message>
    <message>
        <source>{ways}, or use a BERT-family model of your own.</source>
        <translation>{ways} ou usar um modelo próprio da família BERT.</translation>
    </message>
    <message>
        <source>{ways}{another}, or use any GGUF file. Quotes work without a writer.</source>
        <translation>{ways}{another} ou usar qualquer arquivo GGUF. As citações funcionam sem redator.</translation>
    </message>
    <message>
        <source>{weeks} weeks today</source>
        <translation>{weeks} semanas hoje</translation>
    </message>
    <message>
        <source>{weight} is not a plausible weight for this patient. Check it</source>
        <translation>{weight} não é um peso plausível para este paciente. Verifique-o</translation>
    </message>
    <message>
        <source>{why}. Add the age to your question</source>
        <translation>{why}. Acrescente a idade à pergunta</translation>
    </message>
    <message>
        <source>{words}</source>
        <comment>the source&apos;s own words within a calculation</comment>
        <translation>“{words}”</translation>
    </message>
    <message>
        <source>{words}: go to the page on {name}</source>
        <translation>{words}: ir para a página de {name}</translation>
    </message>
    <message>
        <source>{younger} to {older}</source>
        <translation>{younger} a {older}</translation>
    </message>
    <message>
        <source>“Not found” does not mean false.</source>
        <translation>“Não encontrado” não significa falso.</translation>
    </message>
    <message>
        <source>“Yes” to a question with “not” can mean either. Ask it without the “not”.</source>
        <translation>“Sim” a uma pergunta com “não” é ambíguo. Faça-a sem o “não”.</translation>
    </message>
    <message>
        <source>“{strength}” cannot be read as the strength of this one drug. Write it as 250 mg/5 mL, 500 mg tablet or 10%.</source>
        <translation>“{strength}” não pode ser lido como a concentração deste único medicamento. Escreva como 250 mg/5 mL, 500 mg ou 10%.</translation>
    </message>
    <message>
        <source>“{typed}” can be read in two ways. Give the weight in kg</source>
        <translation>“{typed}” pode ser lido de duas formas. Indique o peso em kg</translation>
    </message>
    <message>
        <source>“{typed}” is misread: ignore it</source>
        <translation>“{typed}” foi mal interpretado: ignorar</translation>
    </message>
    <message>
        <source>“{typed}” may not be the patient&apos;s weight now</source>
        <translation>“{typed}” pode não ser o peso atual do paciente</translation>
    </message>
    <message>
        <source>“{typed}” was read as {name}.</source>
        <translation>“{typed}” foi entendido como {name}.</translation>
    </message>
    <message>
        <source>“{words}”</source>
        <translation>“{words}”</translation>
    </message>
    <message>
        <source>“{words}” depends on the patient&apos;s {needs}.</source>
        <translation>“{words}” depende de dados do paciente: {needs}.</translation>
    </message>
    <message>
        <source>“{words}” has a footnote, which was not found</source>
        <translation>“{words}” remete a uma nota, que não foi encontrada</translation>
    </message>
    <message>
        <source>“{words}” is hidden already, or is not whole words of the record.</source>
        <translation>“{words}” já está oculto ou não são palavras inteiras do prontuário.</translation>
    </message>
    <message>
        <source>“{words}” leaves it open whether this is for one dose or for a day</source>
        <translation>“{words}” não esclarece se é por dose ou por dia</translation>
    </message>
    <message>
        <source>“{words}” under “{column}”</source>
        <translation>“{words}” sob “{column}”</translation>
    </message>
    <message>
        <source>“{written}” concerns {state}, which the question does not mention</source>
        <translation>“{written}” refere-se a um caso que a pergunta não menciona ({state})</translation>
    </message>
    <message>
        <source>“{written}” depends on age (“{whom}”)</source>
        <translation>“{written}” depende da idade (“{whom}”)</translation>
    </message>
    <message>
        <source>“{written}” depends on more than the weight (“{factor}…”)</source>
        <translation>“{written}” não depende só do peso (“{factor}…”)</translation>
    </message>
    <message>
        <source>“{written}” depends on the {measure}, which the question does not give</source>
        <translation>“{written}” depende de um dado que falta na pergunta ({measure})</translation>
    </message>
    <message>
        <source>“{written}” gives two amounts that are not equal</source>
        <translation>“{written}” dá duas quantidades que não são iguais</translation>
    </message>
    <message>
        <source>“{written}” has a gap in its number</source>
        <translation>“{written}” tem um espaço no número</translation>
    </message>
    <message>
        <source>“{written}” has a number that may be misprinted or misread</source>
        <translation>“{written}” tem um número que pode estar mal impresso ou mal lido</translation>
    </message>
    <message>
        <source>“{written}” has a unit that may be misread</source>
        <translation>“{written}” tem uma unidade que pode ter sido mal lida</translation>
    </message>
    <message>
        <source>“{written}” has two units</source>
        <translation>“{written}” tem duas unidades</translation>
    </message>
    <message>
        <source>“{written}” in this quote is for {drug}.</source>
        <translation>Nesta citação, “{written}” é para {drug}.</translation>
    </message>
    <message>
        <source>“{written}” is a range that runs backwards</source>
        <translation>“{written}” é um intervalo invertido</translation>
    </message>
    <message>
        <source>“{written}” is a threshold or a step, not a dose to give</source>
        <translation>“{written}” é um limiar ou um incremento, não uma dose a administrar</translation>
    </message>
    <message>
        <source>“{written}” is above its own maximum, “{limit}”</source>
        <translation>“{written}” ultrapassa o seu próprio máximo, “{limit}”</translation>
    </message>
    <message>
        <source>“{written}” is an extraordinary amount for each kilogram</source>
        <translation>“{written}” é uma quantidade desmedida por quilograma</translation>
    </message>
    <message>
        <source>“{written}” is for one part of a combination, {drugs}</source>
        <translation>“{written}” é para um só componente de uma associação, {drugs}</translation>
    </message>
    <message>
        <source>“{written}” is for {drug}</source>
        <translation>“{written}” é para {drug}</translation>
    </message>
    <message>
        <source>“{written}” is not a rate</source>
        <translation>“{written}” não é uma velocidade de infusão</translation>
    </message>
    <message>
        <source>“{written}” is not for this patient (“{whom}”)</source>
        <translation>“{written}” não é para este paciente (“{whom}”)</translation>
    </message>
    <message>
        <source>“{written}” is reported here, not prescribed</source>
        <translation>“{written}” é relatado aqui, não prescrito</translation>
    </message>
    <message>
        <source>“{written}” is {given}, not {asked}</source>
        <translation>“{written}” é por {given}, não por {asked}</translation>
    </message>
    <message>
        <source>“{written}” is {given}, not {asked}.</source>
        <translation>“{written}” é por {given}, não por {asked}.</translation>
    </message>
    <message>
        <source>“{written}” may have lost a decimal point</source>
        <translation>“{written}” pode ter perdido a vírgula decimal</translation>
    </message>
    <message>
        <source>“{written}” may not be for this patient: “{whom}”.</source>
        <translation>“{written}” pode não ser para este paciente: “{whom}”.</translation>
    </message>
    <message>
        <source>“{written}” repeats part of its unit</source>
        <translation>“{written}” repete parte da unidade</translation>
    </message>
    <message>
        <source>“{written}” stands in advice against a use</source>
        <translation>“{written}” consta em um trecho que desaconselha um uso</translation>
    </message>
    <message>
        <source>“{written}” stands under a combination, {drugs}</source>
        <translation>“{written}” consta sob uma associação, {drugs}</translation>
    </message>
    <message>
        <source>‹ All patients</source>
        <translation>‹ Pacientes</translation>
    </message>
    <message>
        <source>‹ Back to {title}</source>
        <translation>‹ Voltar a {title}</translation>
    </message>
    <message>
        <source>← marked</source>
        <translation>← marcada</translation>
    </message>
    <message>
        <source>⚠ New: {miss}</source>
        <translation>⚠ Novo: {miss}</translation>
    </message>
</context>
</TS>
