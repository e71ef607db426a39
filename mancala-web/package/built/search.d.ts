/** Makes a new instance of SearchFacade.java, compiled to JavaScript. */
export function create(): unknown;
