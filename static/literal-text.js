// Selectors for ESLint's no-restricted-syntax, which find words that would reach a screen untranslated.
const LETTERS = "/[A-Za-z]{2}/";
// A capitalised word, or words that end as a sentence does. Class names and keys are in lower case.
const PROSE = "/^[A-Z][a-z]|^[AI] [a-z]|[a-z] [a-z].*[.!?…]$/";
const READ = "/^(alt|title|placeholder|label|button|hint|aria-(label|valuetext|roledescription))$/";
const MARKERS = "CallExpression[callee.name=/^(tx?|msg|plural|inContext)$/]";
const NOT_SHOWN = [
  `${MARKERS} > *`,
  `${MARKERS} > ConditionalExpression > *`,
  "BinaryExpression[operator=/==/] > *",
  "SwitchCase > .test",
  "Property > .key",
  "TSLiteralType > *",
  "NewExpression[callee.name='Error'] *",
  "Property[key.name='headers'] *",
  "CallExpression[callee.object.property.name='headers'] > *",
].join(", ");
const CHOICES = ["", " > ConditionalExpression", " > LogicalExpression"];

const textIn = (parent) =>
  CHOICES.flatMap((choice) => [
    `${parent}${choice} > Literal[raw=/^["']/][value=${LETTERS}]`,
    `${parent}${choice} > TemplateLiteral > TemplateElement[value.raw=${LETTERS}]`,
  ]);

export const literalText = [
  {
    selector: [
      `JSXText[value=${LETTERS}]`,
      `JSXAttribute[name.name=${READ}] > Literal[value=${LETTERS}]`,
      ...textIn(":matches(JSXElement, JSXFragment) > JSXExpressionContainer"),
      ...textIn(`JSXAttribute[name.name=${READ}] > JSXExpressionContainer`),
      `Literal[raw=/^["']/][value=${PROSE}]:not(${NOT_SHOWN})`,
      `TemplateElement[value.raw=${PROSE}]:not(${NOT_SHOWN})`,
    ].join(", "),
    message: "Literal text. Put the whole sentence in t(), with placeholders.",
  },
  {
    selector: "CallExpression[callee.name=/^tx?$/]:not(:function *)",
    message: "No language is loaded yet, and it can change. Mark a constant with msg(), and word it where it is used.",
  },
];
