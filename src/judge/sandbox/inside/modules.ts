// Runs an answer's files, and answers their imports. What the exercise does not allow is not there.
import { fileFor } from "../../../course/code/import-paths.js";
import { PACKAGE_NAME } from "../../../course/package-name.js";
import { FORBIDDEN, type RecordingLimits } from "../protocol.js";
import { withGroupNames } from "./regexps.js";

type Exports = Record<string, unknown>;

/** What a file's code calls in place of `import` and `export`. See ../script/link.ts. */
interface Link {
  import(specifier: string): Promise<Exports>;
  export(getters: Record<string, () => unknown>): void;
  exportAll(from: Exports): void;
  /** The top-level declaration that has the name of the wanted function. */
  offer(getter: () => unknown): void;
  noteSetUpError(error: unknown): void;
  regExp: typeof withGroupNames;
}

type Body = (
  link: Link,
  module: { exports: unknown },
  exports: unknown,
  require: (specifier: string) => unknown,
) => Promise<void>;

/** The value of an answer's script. */
export interface Compiled {
  /** The function that is wanted. */
  name: string;
  /** The answer's own file comes last. */
  files: [path: string, body: Body][];
  library: object;
  /** Present if the files have been made recordable. */
  recording?: RecordingLimits;
}

interface Services {
  assert(): object;
  noteSetUpError(error: unknown): void;
}

interface Module {
  /** Absent if the file has no `export`. */
  exported?: Exports;
  commonJs: { exports: unknown };
  declared?: () => unknown;
  loaded?: Promise<void>;
}

export class Modules {
  isLoading = true;
  private readonly started = new Map<string, Module>();
  private readonly main: Module;
  private failure: { error: unknown } | undefined;

  constructor(
    private readonly compiled: Compiled,
    private readonly services: Services,
  ) {
    this.main = this.start(compiled.files.length - 1);
    void this.main.loaded!.then(() => (this.isLoading = false));
  }

  /** The wanted function, however it was exported, or not exported at all. */
  find(): unknown {
    if (this.failure) throw this.failure.error;
    const { name } = this.compiled;
    const { exported, commonJs, declared } = this.main;
    const whole = exported?.default ?? Object(commonJs.exports).default ?? commonJs.exports;
    const method = Object(whole)[name];
    return [
      exported?.[name],
      Object(commonJs.exports)[name],
      declared?.(),
      typeof method === "function" && method.bind(whole),
      whole,
    ].find((each) => typeof each === "function");
  }

  private start(place: number): Module {
    const [path, body] = this.compiled.files[place];
    const module: Module = { commonJs: { exports: {} } };
    this.started.set(path, module);
    const define = (name: string, get: () => unknown): void =>
      void Object.defineProperty(module.exported, name, { get, enumerable: true });
    const link: Link = {
      import: async (specifier) => {
        const { loaded, exports } = this.open(path, specifier);
        await loaded;
        const value = exports();
        return Reflect.get(Object(value), "__esModule") ? value : { ...value, default: value };
      },
      export(getters) {
        module.exported = asModule(Object.create(null));
        for (const [name, get] of Object.entries(getters)) define(name, get);
      },
      exportAll(from) {
        for (const name of Object.keys(from)) {
          if (name !== "default" && !(name in module.exported!)) define(name, () => from[name]);
        }
      },
      offer: (getter) => void (module.declared = getter),
      noteSetUpError: this.services.noteSetUpError,
      regExp: withGroupNames,
    };
    const require = (specifier: string): unknown => {
      const exports = this.open(path, specifier).exports();
      // Unlike an import, this stands where it is used, so it can be refused at once.
      Object.keys(exports);
      return exports;
    };
    module.loaded = body(link, module.commonJs, module.commonJs.exports, require).catch((error) => {
      this.failure ??= { error };
    });
    return module;
  }

  /** A file that has started already is not waited for: it may be waiting for this one. */
  private open(from: string, specifier: string): { loaded?: Promise<void>; exports(): Exports } {
    const paths = this.compiled.files.map(([path]) => path);
    const path = fileFor(from, specifier, paths);
    if (path === undefined) return { exports: () => this.outside(specifier) };
    const known = this.started.get(path);
    const module = known ?? this.start(paths.indexOf(path));
    return {
      loaded: known ? undefined : module.loaded,
      exports: () => module.exported ?? (module.commonJs.exports as Exports),
    };
  }

  private outside(specifier: string): Exports {
    const assert = /^(?:node:)?assert(\/strict)?$/.exec(specifier);
    if (assert)
      return assert[1] ? Object(this.services.assert()).strict : Object(this.services.assert());
    if (specifier === PACKAGE_NAME) {
      const others = refusing((name) => refuse(name!));
      return Object.setPrototypeOf(asModule({ ...this.compiled.library }), others);
    }
    return refusing(() => refuse(specifier));
  }
}

function asModule(exports: Exports): Exports {
  return Object.defineProperty(exports, "__esModule", { value: true });
}

/** An import costs nothing until it is used: it may be there for a self-test alone. */
function refusing(onUse: (name?: string) => never): Exports {
  return new Proxy(asModule({}), {
    get: (target, name) =>
      typeof name === "symbol" || name === "then" || name === "__esModule"
        ? Reflect.get(target, name)
        : onUse(name),
    ownKeys: () => onUse(),
  });
}

function refuse(wanted: string): never {
  throw Object.assign(new Error(wanted), { name: FORBIDDEN });
}
