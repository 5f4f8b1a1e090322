/** One topic of a ruleset's reference, in our own words. */
export interface ReferenceEntry {
  /** Permanent. A condition's entry has the condition's name, and a prompt's has the prompt's. */
  slug: string;
  title: string;
  section: string;
  paragraphs: string[];
  table?: { head: string[]; rows: (string | number)[][] };
  /** Lines of the command language that apply the rule. */
  commands?: string[];
}
