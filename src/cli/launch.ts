#!/usr/bin/env node
import { load } from '../node/chunks.js';

load('./main.cjs');
