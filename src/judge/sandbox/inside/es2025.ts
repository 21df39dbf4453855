// The names in ES2025's library, with the few that V8 adds to `Error` and `RegExp`.

/** Left out: what could sleep, or run code after the call has ended. */
export const GLOBALS = `
  globalThis undefined NaN Infinity eval isFinite isNaN parseFloat parseInt escape unescape
  decodeURI decodeURIComponent encodeURI encodeURIComponent Object Function Boolean Symbol Number
  BigInt Math Date String RegExp Array Map Set WeakMap WeakSet WeakRef Iterator Promise Proxy
  Reflect JSON Intl Error AggregateError EvalError RangeError ReferenceError SyntaxError TypeError
  URIError ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array
  Int32Array Uint32Array BigInt64Array BigUint64Array Float16Array Float32Array Float64Array`;

/** Any of those, and its prototype, may have these. */
export const COMMON_MEMBERS = `
  length name prototype constructor toString toLocaleString valueOf message arguments caller
  stack BYTES_PER_ELEMENT`;

export const MEMBERS: Record<string, string> = {
  Object: `
    assign getOwnPropertyDescriptor getOwnPropertyDescriptors getOwnPropertyNames
    getOwnPropertySymbols hasOwn is preventExtensions seal create defineProperties
    defineProperty freeze getPrototypeOf setPrototypeOf isExtensible isFrozen isSealed keys
    entries fromEntries values groupBy`,
  "Object.prototype": `
    __defineGetter__ __defineSetter__ hasOwnProperty __lookupGetter__ __lookupSetter__
    isPrototypeOf propertyIsEnumerable __proto__`,
  "Function.prototype": "apply bind call",
  Array: "isArray from of",
  "Array.prototype": `
    at concat copyWithin fill find findIndex findLast findLastIndex lastIndexOf pop push
    reverse shift unshift slice sort splice includes indexOf join keys entries values
    forEach filter flat flatMap map every some reduce reduceRight toReversed toSorted
    toSpliced with`,
  Number: `
    isFinite isInteger isNaN isSafeInteger parseFloat parseInt MAX_VALUE MIN_VALUE NaN
    NEGATIVE_INFINITY POSITIVE_INFINITY MAX_SAFE_INTEGER MIN_SAFE_INTEGER EPSILON`,
  "Number.prototype": "toExponential toFixed toPrecision",
  String: "fromCharCode fromCodePoint raw",
  "String.prototype": `
    anchor at big blink bold charAt charCodeAt codePointAt concat endsWith fontcolor
    fontsize fixed includes indexOf isWellFormed italics lastIndexOf link localeCompare
    match matchAll normalize padEnd padStart repeat replace replaceAll search slice small
    split strike sub substr substring sup startsWith toWellFormed trim trimStart trimLeft
    trimEnd trimRight toLocaleLowerCase toLocaleUpperCase toLowerCase toUpperCase`,
  Symbol: `
    for keyFor asyncIterator hasInstance isConcatSpreadable iterator match matchAll replace
    search species split toPrimitive toStringTag unscopables dispose asyncDispose`,
  "Symbol.prototype": "description",
  Date: "now parse UTC",
  "Date.prototype": `
    toDateString toTimeString toISOString toUTCString toGMTString getDate setDate getDay
    getFullYear setFullYear getHours setHours getMilliseconds setMilliseconds getMinutes
    setMinutes getMonth setMonth getSeconds setSeconds getTime setTime getTimezoneOffset
    getUTCDate setUTCDate getUTCDay getUTCFullYear setUTCFullYear getUTCHours setUTCHours
    getUTCMilliseconds setUTCMilliseconds getUTCMinutes setUTCMinutes getUTCMonth
    setUTCMonth getUTCSeconds setUTCSeconds getYear setYear toJSON toLocaleDateString
    toLocaleTimeString`,
  Promise: "all allSettled any race resolve reject withResolvers try",
  "Promise.prototype": "then catch finally",
  RegExp: "escape input lastMatch lastParen leftContext rightContext $1 $2 $3 $4 $5 $6 $7 $8 $9",
  "RegExp.prototype": `
    exec dotAll flags global hasIndices ignoreCase multiline source sticky unicode
    unicodeSets compile test`,
  Error: "captureStackTrace stackTraceLimit",
  JSON: "parse stringify",
  Math: `
    abs acos acosh asin asinh atan atanh atan2 ceil cbrt expm1 clz32 cos cosh exp floor
    fround hypot imul log log1p log2 log10 max min pow random round sign sin sinh sqrt tan
    tanh trunc E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2 f16round`,
  Intl: `
    getCanonicalLocales supportedValuesOf DateTimeFormat NumberFormat Collator PluralRules
    RelativeTimeFormat ListFormat DisplayNames Segmenter`,
  ArrayBuffer: "isView",
  "ArrayBuffer.prototype": `
    byteLength slice maxByteLength resizable resize transfer transferToFixedLength detached`,
  "DataView.prototype": `
    buffer byteLength byteOffset getInt8 setInt8 getUint8 setUint8 getInt16 setInt16
    getUint16 setUint16 getInt32 setInt32 getUint32 setUint32 getFloat32 setFloat32
    getFloat64 setFloat64 getBigInt64 setBigInt64 getBigUint64 setBigUint64 getFloat16
    setFloat16`,
  Map: "groupBy",
  "Map.prototype": "get set has delete clear entries forEach keys size values",
  BigInt: "asUintN asIntN",
  "Set.prototype": `
    has add delete difference clear entries forEach intersection isSubsetOf isSupersetOf
    isDisjointFrom size symmetricDifference union values keys`,
  Iterator: "from",
  "Iterator.prototype": "reduce toArray forEach some every find map filter take drop flatMap",
  "WeakMap.prototype": "delete get set has",
  "WeakSet.prototype": "delete has add",
  Proxy: "revocable",
  Reflect: `
    defineProperty deleteProperty apply construct get getOwnPropertyDescriptor
    getPrototypeOf has isExtensible ownKeys preventExtensions set setPrototypeOf`,
  "WeakRef.prototype": "deref",
  TypedArray: "of from",
  "TypedArray.prototype": `
    buffer byteLength byteOffset entries keys values at copyWithin every fill filter find
    findIndex findLast findLastIndex forEach includes indexOf join lastIndexOf map reverse
    reduce reduceRight set slice some sort subarray toReversed toSorted with`,
};
