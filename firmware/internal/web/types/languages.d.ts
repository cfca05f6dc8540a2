/** The server generates languages.js. It lists the code of each language, English first. */
declare const codes: string[];
export default codes;
