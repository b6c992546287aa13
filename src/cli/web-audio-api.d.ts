declare module 'web-audio-api/polyfill';
