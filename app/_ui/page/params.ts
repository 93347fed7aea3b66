// What Next gives a route or a page. Its own types for these exist only after a build.

export interface RouteParams<Name extends string> {
  params: Promise<Record<Name, string>>;
}

export interface PageParams<Name extends string = never> extends RouteParams<Name> {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}
