// What the type checker hands to the code that runs cells.

export interface Translation {
  /** The cell as an ES module, types removed. */
  javascript: string;
  sourceMap: string;
  /** Its enums and namespaces, which would otherwise merge with older ones of the same name. */
  enums: string[];
}

export interface CompiledCell extends Translation {
  /** What a traceback calls it, such as `In[3]`. */
  name: string;
  source: string;
}
