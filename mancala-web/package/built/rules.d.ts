/** Makes a new instance of RulesFacade.java. */
export function create(): unknown;
