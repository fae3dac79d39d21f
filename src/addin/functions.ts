// The entry of dist/functions.js. It needs nothing but the CustomFunctions global.
import { Refusal } from "../core/refusal";
import type { Argument, Declaration } from "../functions/declaration";
import { allFunctions } from "../functions/families";
import { type Answer, type Errors, invoke } from "../functions/invoke";
import { deliver } from "./deliver";
import { restoreBlanks } from "./restore-blanks";

type Rows = Answer<CustomFunctions.Error>;

// An error object takes a stack trace to make, and a result may have a million undefined cells.
let divisionByZero: CustomFunctions.Error | undefined;

const errors: Errors<CustomFunctions.Error> = {
  undefinedValue: () => (divisionByZero ??= new CustomFunctions.Error(CustomFunctions.ErrorCode.divisionByZero)),
  refusal: (message) => new CustomFunctions.Error(CustomFunctions.ErrorCode.invalidValue, message),
};

function signalOf(invocation: CustomFunctions.CancelableInvocation): AbortSignal {
  const controller = new AbortController();
  invocation.onCanceled = () => controller.abort();
  return controller.signal;
}

function calculate(declaration: Declaration, args: Argument[]): Rows | Promise<Rows> {
  const { parameters, cancelable } = declaration;
  const invocation = args[parameters.length] as CustomFunctions.CancelableInvocation;
  const call = { signal: cancelable ? signalOf(invocation) : undefined, mayPause: true };
  const run = (): Rows | Promise<Rows> => {
    const answer = invoke(declaration, args, errors, call);
    return answer instanceof Promise ? answer.then(deliver) : deliver(answer);
  };
  return restoreBlanks(parameters, args, invocation?.parameterAddresses)?.then(run) ?? run();
}

function fail(error: unknown): never {
  throw error instanceof Refusal ? errors.refusal(error.message) : error;
}

for (const declaration of allFunctions)
  CustomFunctions.associate(declaration.name, (...args: Argument[]) => {
    try {
      const answer = calculate(declaration, args);
      return answer instanceof Promise ? answer.catch(fail) : answer;
    } catch (error) {
      return fail(error);
    }
  });
