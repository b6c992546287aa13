// The `coinop/client` import. Whatever is named here must keep working for good.

export {};
