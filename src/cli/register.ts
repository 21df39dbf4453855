import { registerKernel, sharedFolders, unregisterKernel, userFolders } from "../lab/register.js";
import { KERNELSPEC } from "../lab/settings.js";

export function register({ prefix, remove }: { prefix?: string; remove?: boolean }): void {
  const folders = prefix === undefined ? userFolders() : sharedFolders(prefix);
  const files = remove ? unregisterKernel(folders) : registerKernel(folders);
  if (!remove) console.error(`Registered the kernel "${KERNELSPEC.display_name}", in these files:`);
  else if (files.length > 0) console.error("Removed these files:");
  else console.error(`The kernel is not registered in ${folders.data}.`);
  for (const file of files) console.log(file);
}
