// embind names C++ types only in its own error messages, and links all of printf to do so.
addToLibrary({ $getTypeName__deps: [], $getTypeName: (type) => String(type) });
