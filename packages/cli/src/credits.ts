// Credits come from package.json files, so that they name nobody and nothing that those do not.
import type { Credit } from '@runelog/player';

type Person = string | { readonly name: string; readonly url?: string };
type Link = string | { readonly url?: string };

export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly homepage?: string;
  readonly repository?: Link;
  readonly bugs?: Link;
  readonly author?: Person;
  readonly contributors?: readonly Person[];
}

export function urlOf(link: Link | undefined): string | undefined {
  return typeof link === 'object' ? link.url : link;
}

/** npm takes `owner/name` as a repository on GitHub. */
function pageOf(repository: string | undefined): string | undefined {
  return repository
    ?.replace(/^(github:)?(?=[\w.-]+\/[\w.-]+$)/, 'https://github.com/')
    .replace(/^git(\+https)?:\/\//, 'https://')
    .replace(/\.git$/, '');
}

export function creditOf({ name, version, license, homepage, repository }: Manifest): Credit {
  const url = homepage?.replace(/#readme$/, '') ?? pageOf(urlOf(repository));
  return { name, role: `Version ${version}, ${license} licence`, url };
}

/** A person may be written as `Name <email> (url)`. */
function personOf(person: Person, role: string): Credit {
  return typeof person === 'object'
    ? { name: person.name, role, url: person.url }
    : { name: person.replace(/\s*[<(].*/, ''), role, url: /\((.*)\)/.exec(person)?.[1] };
}

export function projectCredits(manifest: Manifest): Credit[] {
  const { author, contributors = [] } = manifest;
  return [
    creditOf(manifest),
    ...(author ? [personOf(author, 'Author')] : []),
    ...contributors.map((person) => personOf(person, 'Contributor')),
  ];
}
