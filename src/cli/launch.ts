#!/usr/bin/env node
import { load } from '../node/chunks.js';

export { keepBytecode } from '../node/chunks.js';

load('./main.cjs');
