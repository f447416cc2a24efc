/** Common names of people, model-written. Many are also words, which is when a translator gets them wrong. */
import { wordSet } from './languages/rules.ts';

/** On their own with a capital, these are people. */
const FIRST =
  wordSet(`Adam Alan Albert Alexander Alice Amy Andrew Ann Anna Anne Anthony Arthur Barbara Ben Betty Bob Brian
  Caroline Catherine Charles Charlie Charlotte Chris Christopher Claire Daniel David Dorothy Edward Eleanor Elizabeth
  Emily Emma Eric Fred George Hannah Harry Helen Henry Jacob James Jane Jason Jennifer Jessica Jim Joan Joe John Joseph
  Julia Julie Karen Kate Katherine Kevin Laura Lewis Linda Lisa Louis Lucy Luke Margaret Martha Mary Matthew Michael
  Mike Nancy Nicholas Oliver Patrick Paul Peter Philip Rachel Rebecca Richard Robert Ruth Sam Sarah Simon Sophie Stephen
  Steve Steven Susan Thomas Tim Tom Tony William
  Adriana Agustín Alberto Alejandra Alejandro Alfonso Alicia Álvaro Ana Andrea Andrés Ángela Antonio Arturo Beatriz Camila
  Carlos Carmen Catalina Cristina Daniela Diego Eduardo Elena Emilio Enrique Ernesto Esteban Eva Federico Felipe Fernanda
  Fernando Francisco Gabriel Gabriela Gonzalo Guadalupe Guillermo Héctor Hugo Ignacio Inés Irene Isabel Jaime Javier
  Joaquín Jorge José Josefa Juan Juana Lola Lorena Lucía Luis Luisa Manuel Marcos María Mariana Mario Marta Martín Mateo
  Mercedes Miguel Mónica Natalia Nicolás Pablo Paco Paola Patricia Paula Pedro Pepe Rafael Ramón Raquel Raúl Ricardo
  Roberto Rodrigo Sara Sebastián Sergio Silvia Sofía Susana Teresa Tomás Valentina Verónica Vicente Víctor`);

/** These are people only before a surname. */
const ALSO_WORDS =
  wordSet(`Amber April Bill Carol Chase Crystal Daisy Dawn Dean Drew Earl Faith Frank Grace Grant Guy Hazel
  Heather Holly Hope Hunter Iris Ivy Jack Joy June Lily Mark Matt Max May Miles Nick Pat Pearl Penny Ray Rich Rob Robin
  Rose Ruby Sandy Sue Summer Violet Will
  Alba Alma Amparo Ángel Aurora Belén Blanca Clara Concha Consuelo Dolores Domingo Esperanza Estrella Flor Gloria Julio
  Luz Marco Margarita Marina Nieves Paloma Paz Pilar Remedios Rocío Rosa Rosario Salvador Sol Soledad Victoria`);

const SURNAMES =
  wordSet(`Baker Barber Bell Bird Bishop Black Brooks Brown Burns Bush Butler Carpenter Cook Cross Fields Fisher
  Ford Foster Fox Gray Green Grey Hall Hill Hunt King Knight Lane Long Mason Miller Mills Potter Reed Rice Shepherd Smith
  Stone Walker Ward Wells West White Wolf Wood Woods Young
  Blanco Bravo Cabrera Calvo Campos Cano Castillo Cortés Cruz Delgado Flores Franco Fuentes Guerra Guerrero Herrero
  Iglesias León Luna Mora Morales Moreno Nieto Pastor Peña Prieto Ramos Reyes Ríos Rivera Rojas Romero Rubio Salas Santos
  Serrano Soto Torres Vega`);

const NAME_ALONE = /^(\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+){0,3})[.,:?!]?$/u;

/** Whether a text is nothing but a person's name, as a speaker's label or a signature is. */
export function isPersonalName(text: string, isWord: (word: string) => boolean): boolean {
  const [first, ...rest] = NAME_ALONE.exec(text)?.[1].split(' ') ?? [];
  if (!FIRST.has(first) && !(ALSO_WORDS.has(first) && rest.length > 0)) return false;
  const follows = (name: string): boolean =>
    SURNAMES.has(name) || !isWord(name) || (FIRST.has(first) && (FIRST.has(name) || ALSO_WORDS.has(name)));
  return rest.every(follows);
}
