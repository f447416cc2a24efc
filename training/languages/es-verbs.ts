import { wordSet } from '../../src/text/languages/rules.ts';
import { stripAccents } from '../../src/text/normalise.ts';

/** Common verbs. `infinitive:stem` gives a changed stressed stem, and a third part the subjunctive's. */
const VERBS = wordSet(`abrir abrochar acabar aceptar acercar acompañar acordar:acuerd acostar:acuest aconsejar
  agarrar agitar aguantar alojar alquilar amar añadir andar anotar apagar aparcar aplicar aprender apretar:apriet
  apuntar apurar arreglar asegurar atender:atiend avisar ayudar bailar bajar beber buscar caer:ca:caig callar calmar
  cambiar caminar cancelar cantar cargar cenar cerrar:cierr cobrar cocinar coger colocar comer comenzar:comienz
  compartir comprar comprender comprobar:comprueb conducir:conduc:conduzc confiar confirmar conocer:conoc:conozc
  conseguir:consigu conservar considerar consultar contactar contar:cuent contestar continuar correr cortar creer
  cruzar cubrir cuidar deber decidir decir:dic:dig dejar desayunar descansar desear despertar:despiert
  detener:detien:deteng devolver:devuelv dirigir disculpar disfrutar disponer:dispon:dispong doblar dormir:duerm
  echar elegir:elig empezar:empiez empujar encender:enciend encontrar:encuentr enseñar entender:entiend entrar
  entregar enviar escanear escoger escribir escuchar esperar estacionar estudiar evitar explicar fijar firmar fumar
  ganar gastar girar guardar hablar hacer:hac:hag imaginar indicar informar ingresar insertar intentar
  introducir:introduc:introduzc jugar:jueg lavar leer levantar limpiar llamar llegar llenar llevar llorar mandar
  manejar mantener:mantien:manteng marcar mentir:mient meter mezclar mirar molestar mostrar:muestr mover:muev
  necesitar notar obtener:obtien:obteng odiar ofrecer:ofrec:ofrezc oír:oy:oig olvidar opinar pagar parar
  parecer:parec:parezc pasar pedir:pid pensar:piens perder:pierd perdonar permanecer:permanec:permanezc permitir
  planear poder:pued poner:pon:pong practicar preferir:prefier preguntar preocupar preparar presentar presionar
  prestar probar:prueb procurar pulsar quedar querer:quier quitar recibir recoger recomendar:recomiend
  recordar:recuerd referir:refier regresar relajar rellenar repetir:repit reservar respirar responder retirar
  revisar saber:sab:sep sacar salir:sal:salg saludar seguir:sigu seleccionar sentar:sient sentir:sient servir:sirv
  soler:suel solicitar soltar:suelt subir sufrir sugerir:sugier sujetar tener:tien:teng terminar tirar tocar tomar
  trabajar traer:tra:traig tratar usar utilizar vender venir:vien:veng verificar viajar visitar vivir volver:vuelv`);

function subjunctiveStem(stem: string, firstConjugation: boolean): string {
  return firstConjugation
    ? stem.replace(/c$/, 'qu').replace(/g$/, 'gu').replace(/z$/, 'c')
    : stem.replace(/g$/, 'j').replace(/gu$/, 'g');
}

/** All without accents. A tú command is spelled like `present`, and an usted command like `subjunctive`. */
export const FORMS = {
  secondPerson: new Set(
    wordSet(`eres has vas ves das eras ibas seas estes vayas veas hayas fueras sos estarias
    serias podrias querrias tendrias dirias harias sabrias vendrias podras tendras haras diras veras iras seras
    estaras vendras sabras pudieras quisieras hubieras tuvieras habias estabas`),
  ),
  present: new Set(wordSet('es esta ha va ve da')),
  subjunctive: new Set(wordSet('sea vaya vea')),
  /** Third persons plural, which may be ustedes: neither tú nor usted. */
  plural: new Set(wordSet('son estan han van')),
  /** Other third persons, which with an English "you" mean usted. */
  otherThird: new Set(
    wordSet(`fue era iba estaba estuvo estara sera hizo dijo vio dio vino tuvo pudo puso quiso
    trajo podria querria quisiera tendria diria haria sabria podra tendra hara vera habia haya`),
  ),
};

for (const entry of VERBS) {
  const [infinitive, changed, irregular] = stripAccents(entry).split(':');
  const root = infinitive.slice(0, -2);
  const first = infinitive.endsWith('ar');
  const stem = changed ?? root;
  const present = stem + (first ? 'a' : 'e');
  const subjunctive = (irregular ?? subjunctiveStem(stem, first)) + (first ? 'e' : 'a');
  const others = [root + (first ? 'aba' : 'ia'), `${infinitive}a`, `${infinitive}ia`];
  FORMS.present.add(present);
  FORMS.subjunctive.add(subjunctive);
  // Vos stresses the ending, so its stem never changes: podés, venís.
  FORMS.secondPerson.add(`${infinitive.slice(0, -1)}s`);
  FORMS.plural.add(`${present}n`).add(`${subjunctive}n`);
  for (const form of others) FORMS.otherThird.add(form);
  for (const form of [present, subjunctive, ...others]) FORMS.secondPerson.add(`${form}s`);
}
