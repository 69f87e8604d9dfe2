// Parts of embind that no module needs, and every bundle would carry.
addToLibrary({
  // It names C++ types only in its own error messages, and links all of printf to do so.
  $getTypeName__deps: [],
  $getTypeName: (type) => String(type),
  $throwUnboundTypeError__deps: [],
  $throwUnboundTypeError: (message) => {
    throw new Error(message);
  },
  // No function is overloaded, and no wide string crosses.
  $ensureOverloadTable: () => {},
  _embind_register_std_wstring__deps: [],
  _embind_register_std_wstring: (_type, _size, _name) => {},
});
