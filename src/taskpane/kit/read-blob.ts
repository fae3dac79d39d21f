/** A blob as a data URL; or as text, in UTF-8 or the Unicode encoding that a byte-order mark names. */
export function readBlob(blob: Blob, way: "readAsDataURL" | "readAsText"): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader[way](blob);
  });
}
